import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'api.fault': 'Debrief a rencontré une erreur interne. Les détails sont dans le journal du serveur.',
  'api.store-unavailable': 'Debrief n’a pas accès à ses données pour le moment. Réessayez dans un instant.',
  'api.too-large': 'C’est trop pour un seul envoi.',
  'api.too-fast': 'Trop de requêtes. Réessayez dans {seconds, plural, one {# seconde} other {# secondes}}.',
  'api.no-such-page': 'Il n’y a rien à cette adresse.',
  'api.unreadable': 'La requête est illisible. Envoyez une requête GraphQL en JSON.',
  'api.disk-full':
    'Le disque du serveur est plein, et ceci n’a pas été enregistré. Réessayez quand il y aura de la place.',
  'api.stopping': 'Debrief est en train de s’arrêter. Réessayez dans un instant.',
  'limit.squads':
    'Trop d’escouades ont été créées depuis cette adresse. Réessayez dans {minutes, plural, one {# minute} other {# minutes}}.',
  'limit.subscriptions': 'Un jeton peut avoir {most, number} abonnements à la fois.',
  'limit.lines': 'Une requête compte au plus {most, number} lignes.',
  'limit.tokens': 'Une requête compte au plus {most, number} mots et signes.',
  'limit.depth': 'Une requête compte au plus {most, number} niveaux d’imbrication.',
  'limit.aliases': 'Une requête compte au plus {most, number} alias.',
  'limit.fields': 'Une requête compte au plus {most, number} champs, une fois ses fragments développés.',
  'limit.repeats': 'Une requête peut répéter au plus {most, number} champs.',
  'limit.estimatedCost':
    'Cette requête pourrait donner plus de {most, number} valeurs. Demandez des pages plus petites, ou imbriquez-en moins.',
  'limit.variables': 'Les variables comptent au plus {most, number} valeurs, sur {depth, number} niveaux.',
  'limit.cost': 'C’est trop pour une seule demande. Demandez moins de champs ou des pages plus petites.',
  'limit.busy': 'Le serveur répond à trop de grosses requêtes. Réessayez dans un instant.',
  'limit.reply': 'Cette réponse omet les listes d’objets et les champs à arguments. Lisez-les avec une requête.',
  'input.name': 'Un nom compte de 1 à {most} caractères, sur une seule ligne.',
  'input.note': 'Une note compte de 1 à {most} caractères, sur une seule ligne.',
  'input.range': '« {field} » doit être compris entre {least} et {most}.',
  'input.list': '« {field} » accepte {most} éléments au plus.',
  'input.lists': 'Chaque élément de « {field} » doit être une liste.',
  'input.id': '« {field} » attend un identifiant de 1 à {most} caractères.',
  'input.date': '« {field} » attend une date et une heure, comme 2026-03-01T20:00:00Z.',
  'input.cursor': '« after » attend le curseur d’une page précédente.',
};
