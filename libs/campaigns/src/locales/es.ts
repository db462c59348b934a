import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'campaign.unknown': 'Esa partida no existe en este servidor.',
  'campaign.stale':
    'La partida ha avanzado desde la última vez que la viste, así que esto no se ha guardado. Revísala y vuelve a intentarlo.',
  'campaign.archived': 'Esta partida está archivada. Restáurala para seguir jugando.',
  'campaign.other-game': 'Esta no es una partida de {game}.',
  'timeline.no-such-moment': 'Esta partida no tiene un momento {number}.',
  'timeline.not-the-head': 'El momento {number} no es el último: ya se deshizo, o alguien ha jugado después.',
  'timeline.first-moment': 'La preparación no se puede deshacer. Archiva esta partida y prepara otra.',
  'timeline.nothing-undone': 'No hay nada que rehacer.',
};
