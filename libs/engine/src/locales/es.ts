import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'api.fault': 'Debrief ha tenido un fallo interno. Los detalles están en el registro del servidor.',
  'api.store-unavailable': 'Debrief no puede acceder a sus datos ahora mismo. Vuelve a intentarlo en un momento.',
  'api.too-large': 'Es demasiado para un solo envío.',
  'api.too-fast':
    'Demasiadas solicitudes. Vuelve a intentarlo en {seconds, plural, one {# segundo} other {# segundos}}.',
  'api.no-such-page': 'No hay nada en esta dirección.',
  'api.unreadable': 'No se puede leer la solicitud. Envía una solicitud GraphQL en JSON.',
  'api.disk-full':
    'El disco del servidor está lleno y esto no se ha guardado. Vuelve a intentarlo cuando haya espacio.',
  'api.stopping': 'Debrief se está deteniendo. Vuelve a intentarlo en un momento.',
  'limit.squads':
    'Se han creado demasiadas escuadras desde esta dirección. Vuelve a intentarlo en {minutes, plural, one {# minuto} other {# minutos}}.',
  'limit.subscriptions': 'Un token puede tener {most, number} suscripciones a la vez.',
  'limit.lines': 'Una consulta admite como máximo {most, number} líneas.',
  'limit.tokens': 'Una consulta admite como máximo {most, number} palabras y signos.',
  'limit.depth': 'Una consulta admite como máximo {most, number} niveles de anidamiento.',
  'limit.aliases': 'Una consulta admite como máximo {most, number} alias.',
  'limit.fields': 'Una consulta admite como máximo {most, number} campos, con sus fragmentos desarrollados.',
  'limit.repeats': 'Una consulta puede repetir como máximo {most, number} campos.',
  'limit.estimatedCost':
    'Esta consulta podría dar más de {most, number} valores. Pide páginas más pequeñas o anida menos.',
  'limit.variables': 'Las variables admiten como máximo {most, number} valores, en {depth, number} niveles.',
  'limit.cost': 'Es demasiado para una sola petición. Pide menos campos o páginas más pequeñas.',
  'limit.busy': 'El servidor está respondiendo a demasiadas consultas grandes. Vuelve a intentarlo en un momento.',
  'limit.reply': 'Esta respuesta omite las listas de objetos y los campos con argumentos. Léelos con una consulta.',
  'input.name': 'Un nombre lleva de 1 a {most} caracteres, en una sola línea.',
  'input.note': 'Una nota lleva de 1 a {most} caracteres, en una sola línea.',
  'input.range': '«{field}» debe estar entre {least} y {most}.',
  'input.list': '«{field}» admite {most} elementos como máximo.',
  'input.lists': 'Cada elemento de «{field}» debe ser una lista.',
  'input.id': '«{field}» requiere un identificador de 1 a {most} caracteres.',
  'input.date': '«{field}» espera una fecha y hora como 2026-03-01T20:00:00Z.',
  'input.cursor': '«after» requiere el cursor de una página anterior.',
};
