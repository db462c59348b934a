import type { Catalog } from '@debrief/game';

export const playLog = {
  'ma.logbook.bis': { en: 'Bis', fr: 'Bis', es: 'Bis' },
  'ma.logbook.no-difficulty': { en: 'Difficulty unknown', fr: 'Difficulté inconnue', es: 'Dificultad desconocida' },
} satisfies Catalog;
