import type { Catalog } from '@debrief/game';

export const medals = {
  'vs.told.MedalCardsAdded': {
    en: 'The {medal} unlocked {count, plural, =0 {its XP card} other {{cards}}}',
    fr: 'La médaille {medal} a débloqué {count, plural, =0 {sa carte XP} other {{cards}}}',
    es: 'La medalla {medal} desbloqueó {count, plural, =0 {su carta de XP} other {{cards}}}',
  },
  'vs.told.MedalCardsCorrected': {
    en: 'The {medal} now gives {count, plural, =0 {no XP card} other {{cards}}}',
    fr: 'La médaille {medal} {count, plural, =0 {ne donne plus de carte XP} other {donne désormais {cards}}}',
    es: 'La medalla {medal} {count, plural, =0 {ya no da ninguna carta de XP} other {da ahora {cards}}}',
  },
  'vs.told.MedalCardsRemoved': {
    en: 'The {medal} is no longer earned: its XP card leaves the deck',
    fr: 'La médaille {medal} n’est plus acquise : sa carte XP quitte le deck',
    es: 'Se perdió la medalla {medal}: su carta de XP sale del mazo',
  },
} satisfies Catalog;
