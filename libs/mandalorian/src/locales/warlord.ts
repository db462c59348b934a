import type { Catalog } from '@debrief/game';

export const warlord = {
  'ma.refusal.gideon-moving': {
    en: 'Gideon picks up the Child only while he moves.',
    fr: 'Gideon ne prend l’Enfant qu’en se déplaçant.',
    es: 'Gideon recoge al Niño únicamente mientras se mueve.',
  },
  'ma.refusal.not-warlords-time': {
    en: 'The Warlord mobilizes in the Warlord’s own turn, or in a crisis.',
    fr: 'Le Seigneur de guerre mobilise pendant son propre tour, ou lors d’une crise.',
    es: 'El Caudillo moviliza en su propio turno o en una crisis.',
  },

  'ma.menu.mobilize': { en: 'Mobilize', fr: 'Mobiliser', es: 'Movilizar' },
  'ma.menu.order-attack': { en: 'Order an attack', fr: 'Ordonner une attaque', es: 'Ordenar un ataque' },

  'ma.option.takes-child': {
    en: '{name}, taking the Child',
    fr: '{name}, en prenant l’Enfant',
    es: '{name}, llevándose al Niño',
  },
  'ma.option.gideon-moved': { en: 'Moved', fr: 'Déplacé', es: 'Movido' },
  'ma.option.gideon-child': {
    en: 'Moved, taking the Child',
    fr: 'Déplacé, en prenant l’Enfant',
    es: 'Movido, llevándose al Niño',
  },
} satisfies Catalog;
