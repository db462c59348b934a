import type { Catalog } from '@debrief/game';

export const playLog = {
  'vs.logbook.operation': { en: 'Operation {name}', fr: 'Opération {name}', es: 'Operación {name}' },
  'vs.logbook.terrain': { en: 'Terrain {name}', fr: 'Terrain {name}', es: 'Terreno {name}' },
  'vs.logbook.unknown': { en: 'Unknown terrain', fr: 'Terrain inconnu', es: 'Terreno desconocido' },
} satisfies Catalog;
