import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'api.fault': 'Debrief ha tenido un fallo interno. Los detalles están en el registro del servidor.',
  'api.store-unavailable': 'Debrief no puede acceder a sus datos ahora mismo. Vuelve a intentarlo en un momento.',
  'api.too-large': 'Es demasiado para un solo envío.',
  'api.too-fast':
    'Demasiadas solicitudes. Vuelve a intentarlo en {seconds, plural, one {# segundo} other {# segundos}}.',
  'api.no-such-page': 'No hay nada en esta dirección.',
  'api.unreadable': 'No se puede leer la solicitud. Envía una solicitud GraphQL en JSON.',
  'input.name': 'Un nombre lleva de 1 a {most} caracteres, en una sola línea.',
  'input.note': 'Una nota lleva de 1 a {most} caracteres, en una sola línea.',
  'input.range': '«{field}» debe estar entre {least} y {most}.',
  'input.list': '«{field}» admite {most} elementos como máximo.',
  'input.lists': 'Cada elemento de «{field}» debe ser una lista.',
  'input.id': '«{field}» requiere un identificador de 1 a {most} caracteres.',
  'input.cursor': '«after» requiere el cursor de una página anterior.',
};
