import type { Catalog } from '@debrief/game';

export const texts = {
  'api.fault': {
    en: 'Debrief ran into a fault of its own. The details are in the log of the server or the browser that runs it.',
    fr: 'Debrief a rencontré une erreur interne. Les détails sont dans le journal du serveur ou du navigateur qui le fait tourner.',
    es: 'Debrief ha tenido un fallo interno. Los detalles están en el registro del servidor o del navegador que lo ejecuta.',
  },
  'api.store-unavailable': {
    en: 'Debrief cannot reach its records just now. Try again in a moment.',
    fr: 'Debrief n’a pas accès à ses données pour le moment. Réessayez dans un instant.',
    es: 'Debrief no puede acceder a sus datos ahora mismo. Vuelve a intentarlo en un momento.',
  },
  'api.too-large': {
    en: 'That is too much to send at once.',
    fr: 'C’est trop pour un seul envoi.',
    es: 'Es demasiado para un solo envío.',
  },
  'api.too-fast': {
    en: 'Too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.',
    fr: 'Trop de requêtes. Réessayez dans {seconds, plural, one {# seconde} other {# secondes}}.',
    es: 'Demasiadas solicitudes. Vuelve a intentarlo en {seconds, plural, one {# segundo} other {# segundos}}.',
  },
  'api.no-such-page': {
    en: 'There is nothing at this address.',
    fr: 'Il n’y a rien à cette adresse.',
    es: 'No hay nada en esta dirección.',
  },
  'api.unreadable': {
    en: 'The request cannot be read. Send a GraphQL request as JSON.',
    fr: 'La requête est illisible. Envoyez une requête GraphQL en JSON.',
    es: 'No se puede leer la solicitud. Envía una solicitud GraphQL en JSON.',
  },
  'api.disk-full': {
    en: 'The server’s disk is full, so this was not saved. Try again once there is room.',
    fr: 'Le disque du serveur est plein, et ceci n’a pas été enregistré. Réessayez quand il y aura de la place.',
    es: 'El disco del servidor está lleno y esto no se ha guardado. Vuelve a intentarlo cuando haya espacio.',
  },
  'api.stopping': {
    en: 'Debrief is stopping. Try again in a moment.',
    fr: 'Debrief est en train de s’arrêter. Réessayez dans un instant.',
    es: 'Debrief se está deteniendo. Vuelve a intentarlo en un momento.',
  },

  'limit.codes': {
    en: 'Too many wrong codes were tried. Open the link instead, or try again in {minutes, plural, one {# minute} other {# minutes}}.',
    fr: 'Trop de codes erronés ont été essayés. Ouvrez plutôt le lien, ou réessayez dans {minutes, plural, one {# minute} other {# minutes}}.',
    es: 'Se han probado demasiados códigos erróneos. Abre el enlace o vuelve a intentarlo en {minutes, plural, one {# minuto} other {# minutos}}.',
  },
  'member.forgotten': {
    en: 'Former member',
    fr: 'Ancien membre',
    es: 'Antiguo miembro',
  },
  'limit.squads': {
    en: 'Too many squads were created from this address. Try again in {minutes, plural, one {# minute} other {# minutes}}.',
    fr: 'Trop d’escouades ont été créées depuis cette adresse. Réessayez dans {minutes, plural, one {# minute} other {# minutes}}.',
    es: 'Se han creado demasiadas escuadras desde esta dirección. Vuelve a intentarlo en {minutes, plural, one {# minuto} other {# minutos}}.',
  },
  'limit.subscriptions': {
    en: 'A token can hold {most, number} subscriptions at a time.',
    fr: 'Un jeton peut avoir {most, number} abonnements à la fois.',
    es: 'Un token puede tener {most, number} suscripciones a la vez.',
  },
  'limit.lines': {
    en: 'A query takes at most {most, number} lines.',
    fr: 'Une requête compte au plus {most, number} lignes.',
    es: 'Una consulta admite como máximo {most, number} líneas.',
  },
  'limit.tokens': {
    en: 'A query takes at most {most, number} words and signs.',
    fr: 'Une requête compte au plus {most, number} mots et signes.',
    es: 'Una consulta admite como máximo {most, number} palabras y signos.',
  },
  'limit.depth': {
    en: 'A query can be nested at most {most, number} levels deep.',
    fr: 'Une requête compte au plus {most, number} niveaux d’imbrication.',
    es: 'Una consulta admite como máximo {most, number} niveles de anidamiento.',
  },
  'limit.aliases': {
    en: 'A query takes at most {most, number} aliases.',
    fr: 'Une requête compte au plus {most, number} alias.',
    es: 'Una consulta admite como máximo {most, number} alias.',
  },
  'limit.fields': {
    en: 'A query takes at most {most, number} fields, with its fragments written out.',
    fr: 'Une requête compte au plus {most, number} champs, une fois ses fragments développés.',
    es: 'Una consulta admite como máximo {most, number} campos, con sus fragmentos desarrollados.',
  },
  'limit.repeats': {
    en: 'A query can repeat at most {most, number} fields.',
    fr: 'Une requête peut répéter au plus {most, number} champs.',
    es: 'Una consulta puede repetir como máximo {most, number} campos.',
  },
  'limit.estimatedCost': {
    en: 'This query could give more than {most, number} values. Ask for smaller pages, or nest fewer of them.',
    fr: 'Cette requête pourrait donner plus de {most, number} valeurs. Demandez des pages plus petites, ou imbriquez-en moins.',
    es: 'Esta consulta podría dar más de {most, number} valores. Pide páginas más pequeñas o anida menos.',
  },
  'limit.variables': {
    en: 'Variables take at most {most, number} values, nested {depth, number} levels deep.',
    fr: 'Les variables comptent au plus {most, number} valeurs, sur {depth, number} niveaux.',
    es: 'Las variables admiten como máximo {most, number} valores, en {depth, number} niveles.',
  },
  'limit.cost': {
    en: 'That is too much to ask for at once. Ask for fewer fields or smaller pages.',
    fr: 'C’est trop pour une seule demande. Demandez moins de champs ou des pages plus petites.',
    es: 'Es demasiado para una sola petición. Pide menos campos o páginas más pequeñas.',
  },
  'limit.busy': {
    en: 'The server is answering too many large queries. Try again in a moment.',
    fr: 'Le serveur répond à trop de grosses requêtes. Réessayez dans un instant.',
    es: 'El servidor está respondiendo a demasiadas consultas grandes. Vuelve a intentarlo en un momento.',
  },
  'limit.reply': {
    en: 'This reply leaves out lists of objects and fields with arguments. Read them with a query.',
    fr: 'Cette réponse omet les listes d’objets et les champs à arguments. Lisez-les avec une requête.',
    es: 'Esta respuesta omite las listas de objetos y los campos con argumentos. Léelos con una consulta.',
  },

  'input.name': {
    en: 'A name takes 1 to {most} characters, on one line.',
    fr: 'Un nom compte de 1 à {most} caractères, sur une seule ligne.',
    es: 'Un nombre lleva de 1 a {most} caracteres, en una sola línea.',
  },
  'input.note': {
    en: 'A note takes 1 to {most} characters, on one line.',
    fr: 'Une note compte de 1 à {most} caractères, sur une seule ligne.',
    es: 'Una nota lleva de 1 a {most} caracteres, en una sola línea.',
  },
  'input.range': {
    en: '“{field}” must be from {least} to {most}.',
    fr: '« {field} » doit être compris entre {least} et {most}.',
    es: '«{field}» debe estar entre {least} y {most}.',
  },
  'input.list': {
    en: '“{field}” takes at most {most} items.',
    fr: '« {field} » accepte {most} éléments au plus.',
    es: '«{field}» admite {most} elementos como máximo.',
  },
  'input.lists': {
    en: 'Each item of “{field}” must be a list.',
    fr: 'Chaque élément de « {field} » doit être une liste.',
    es: 'Cada elemento de «{field}» debe ser una lista.',
  },
  'input.id': {
    en: '“{field}” takes an id of 1 to {most} characters.',
    fr: '« {field} » attend un identifiant de 1 à {most} caractères.',
    es: '«{field}» requiere un identificador de 1 a {most} caracteres.',
  },
  'breakdown-csv.squad': { en: 'Squad', fr: 'Escouade', es: 'Escuadra' },
  'breakdown-csv.operation': { en: 'Operation', fr: 'Opération', es: 'Operación' },
  'breakdown-csv.games': { en: 'Games', fr: 'Parties', es: 'Partidas' },
  'breakdown-csv.unknown': { en: 'Games left out', fr: 'Parties écartées', es: 'Partidas excluidas' },
  'input.date': {
    en: '“{field}” takes a date and time such as 2026-03-01T20:00:00Z.',
    fr: '« {field} » attend une date et une heure, comme 2026-03-01T20:00:00Z.',
    es: '«{field}» espera una fecha y hora como 2026-03-01T20:00:00Z.',
  },
  'input.person': {
    en: 'Give either “memberId” or “name”.',
    fr: 'Indiquez soit « memberId », soit « name ».',
    es: 'Indica «memberId» o «name», pero no ambos.',
  },
  'input.ends': {
    en: '“ends” takes a length and a hash for each stream.',
    fr: '« ends » attend une longueur et une empreinte pour chaque flux.',
    es: '«ends» necesita una longitud y un hash por cada flujo.',
  },
  'input.cursor': {
    en: '“after” takes a cursor from an earlier page.',
    fr: '« after » attend le curseur d’une page précédente.',
    es: '«after» requiere el cursor de una página anterior.',
  },
  'feat.which': {
    en: 'Name just one feat: a challenge with any box, a medal, or a campaign with any span.',
    fr: 'Indiquez un seul exploit : un défi avec sa case éventuelle, une médaille, ou une campagne avec son span éventuel.',
    es: 'Indica una sola hazaña: un desafío con su posible casilla, una medalla, o una campaña con su posible span.',
  },
} satisfies Catalog;
