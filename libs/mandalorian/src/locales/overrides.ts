import type { Catalog } from '@debrief/game';

export const overrides = {
  'ma.told.with-override': { en: '{summary} (override)', fr: '{summary} (dérogation)', es: '{summary} (excepción)' },
  'ma.told.Overridden': {
    en: 'The table overrode Debrief',
    fr: 'La table a fait une dérogation',
    es: 'La mesa hizo una excepción',
  },
  'ma.told.overridden-with-note': {
    en: 'The table overrode Debrief: {note}',
    fr: 'La table a fait une dérogation : {note}',
    es: 'La mesa hizo una excepción: {note}',
  },
  'ma.told.PlanningCardsSet': {
    en: '{name}’s planning cards were corrected',
    fr: '{name} : cartes Planification corrigées',
    es: 'Se corrigieron las cartas de Planificación de {name}',
  },

  'ma.refusal.override-twice': {
    en: 'An override holds an ordinary action, not another override.',
    fr: 'Une dérogation porte sur une action ordinaire, pas sur une autre dérogation.',
    es: 'Una excepción contiene una acción normal, no otra excepción.',
  },
  'ma.refusal.digital-planning': {
    en: 'Debrief deals the planning cards, so {card} can be had only by planning.',
    fr: 'Debrief distribue les cartes Planification : {card} ne s’obtient donc qu’en planifiant.',
    es: 'Debrief reparte las cartas de Planificación, así que {card} solo se consigue planificando.',
  },
  'ma.refusal.one-subject': {
    en: 'Correct one character, enemy or slot at a time.',
    fr: 'Corrigez un seul personnage, ennemi ou emplacement à la fois.',
    es: 'Corrige un solo personaje, enemigo o espacio cada vez.',
  },
  'ma.refusal.no-change': {
    en: 'That would change nothing.',
    fr: 'Cela ne changerait rien.',
    es: 'Eso no cambiaría nada.',
  },
} satisfies Catalog;
