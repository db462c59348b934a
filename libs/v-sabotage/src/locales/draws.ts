import type { Catalog } from '@debrief/game';

export const draws = {
  'vs.told.DrawsChosen': {
    en: '{count, plural, =0 {All draws are made at the table} other {Debrief now draws: {sources}}}',
    fr: '{count, plural, =0 {Tous les tirages se font à la table} other {Debrief tire désormais : {sources}}}',
    es: '{count, plural, =0 {Todo se roba en la mesa} other {Ahora Debrief roba: {sources}}}',
  },
  'vs.told.EventCardDrawn': {
    en: 'Drew {card}{forDirection, select, true { for its direction} other {}}',
    fr: 'On a tiré {card}{forDirection, select, true { pour sa direction} other {}}',
    es: 'Se robó {card}{forDirection, select, true { para ver su dirección} other {}}',
  },
  'vs.told.EventDeckShuffled': {
    en: 'The event cards were shuffled into a new deck',
    fr: 'Les cartes événement ont été mélangées en une nouvelle pile',
    es: 'Las cartas de evento se barajaron en un mazo nuevo',
  },
  'vs.told.DiceRolled': {
    en: '{colour, select, red {Red} other {Blue}} dice: {faces}',
    fr: 'Dés {colour, select, red {rouges} other {bleus}} : {faces}',
    es: 'Dados {colour, select, red {rojos} other {azules}}: {faces}',
  },

  'vs.refusal.tell-roll': {
    en: 'Say what the dice showed.',
    fr: 'Indiquez le résultat des dés.',
    es: 'Indica qué ha salido en los dados.',
  },
  'vs.refusal.no-such-face': {
    en: 'A {colour, select, red {red} other {blue}} die has no {face}.',
    fr: 'Un dé {colour, select, red {rouge} other {bleu}} n’a pas de face {face}.',
    es: 'Un dado {colour, select, red {rojo} other {azul}} no tiene ningún {face}.',
  },
  'vs.refusal.digital': {
    en: 'Debrief makes these draws: {source}.',
    fr: 'Debrief se charge de ces tirages : {source}.',
    es: 'De esto se encarga Debrief: {source}.',
  },
  'vs.refusal.at-table': {
    en: 'These draws are made at the table: {source}.',
    fr: 'Ces tirages se font à la table : {source}.',
    es: 'Esto se roba o se tira en la mesa: {source}.',
  },

  'vs.menu.roll': { en: 'Roll dice', fr: 'Lancer les dés', es: 'Tirar dados' },

  'vs.ask.dice': { en: 'Dice', fr: 'Dés', es: 'Dados' },
} satisfies Catalog;
