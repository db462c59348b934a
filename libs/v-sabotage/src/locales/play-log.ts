import type { Catalog } from '@debrief/game';

export const playLog = {
  'vs.logbook.operation': { en: 'Operation {name}', fr: 'Opération {name}', es: 'Operación {name}' },
  'vs.logbook.terrain': { en: 'Terrain {name}', fr: 'Terrain {name}', es: 'Terreno {name}' },
  'vs.logbook.unknown': { en: 'Unknown terrain', fr: 'Terrain inconnu', es: 'Terreno desconocido' },
  'vs.headline.abandoned': {
    en: 'Abandoned before the end',
    fr: 'Abandon avant la fin',
    es: 'Abandonada antes del final',
  },
  'vs.standing.game-abandoned': { en: 'abandoned', fr: 'abandonnée', es: 'abandonada' },
  'vs.refusal.already-abandoned': {
    en: 'This game was abandoned. Set up another to play on.',
    fr: 'Cette partie a été abandonnée. Préparez-en une autre pour continuer.',
    es: 'Esta partida se abandonó. Prepara otra para seguir jugando.',
  },
} satisfies Catalog;
