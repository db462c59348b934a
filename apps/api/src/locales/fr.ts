import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'api.fault': 'Debrief a rencontré une erreur interne. Les détails sont dans le journal du serveur.',
  'api.store-unavailable': 'Debrief n’a pas accès à ses données pour le moment. Réessayez dans un instant.',
  'api.too-large': 'C’est trop pour un seul envoi.',
  'api.too-fast': 'Trop de requêtes. Réessayez dans {seconds, plural, one {# seconde} other {# secondes}}.',
  'api.no-such-page': 'Il n’y a rien à cette adresse.',
  'api.unreadable': 'La requête est illisible. Envoyez une requête GraphQL en JSON.',
  'input.name': 'Un nom compte de 1 à {most} caractères, sur une seule ligne.',
  'input.note': 'Une note compte de 1 à {most} caractères, sur une seule ligne.',
  'input.range': '« {field} » doit être compris entre {least} et {most}.',
  'input.list': '« {field} » accepte {most} éléments au plus.',
  'input.lists': 'Chaque élément de « {field} » doit être une liste.',
  'input.id': '« {field} » attend un identifiant de 1 à {most} caractères.',
  'input.cursor': '« after » attend le curseur d’une page précédente.',
};
