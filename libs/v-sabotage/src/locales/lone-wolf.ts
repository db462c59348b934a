import type { Catalog } from '@debrief/game';

export const loneWolf = {
  'vs.refusal.wolf-alone': {
    en: 'Lone Wolf is played with exactly one commando, and Gander if you like.',
    fr: 'Le mode Loup Solitaire se joue avec un seul commando, plus Gander si vous voulez.',
    es: 'Lobo Solitario se juega con un único comando, más Gander si quieres.',
  },
  'vs.refusal.not-wolf': {
    en: 'Only a Lone Wolf makes these picks.',
    fr: 'Seul un Loup Solitaire fait ces choix.',
    es: 'Solo un Lobo Solitario hace estas elecciones.',
  },
  'vs.refusal.no-pick-left': {
    en: 'The Lone Wolf has no such pick left. Picks are made before the first terrain.',
    fr: 'Le Loup Solitaire n’a plus de choix de ce type. Ces choix se font avant le premier terrain.',
    es: 'Al Lobo Solitario no le quedan elecciones de ese tipo. Se hacen antes del primer terreno.',
  },
  'vs.refusal.not-a-wolf-card': {
    en: '{card} is not one of the Lone Wolf cards left.',
    fr: '{card} ne fait pas partie des cartes Loup Solitaire restantes.',
    es: '{card} no está entre las cartas de Lobo Solitario que quedan.',
  },
  'vs.refusal.not-a-wolf-item': {
    en: 'The Lone Wolf may not start with this: {item}.',
    fr: 'Le Loup Solitaire ne peut pas commencer avec ceci : {item}.',
    es: 'El Lobo Solitario no puede empezar con esto: {item}.',
  },
  'vs.refusal.not-in-kit': {
    en: 'This is not part of the starting equipment: {item}.',
    fr: 'Ceci ne fait pas partie de l’équipement de départ : {item}.',
    es: 'Esto no forma parte del equipo inicial: {item}.',
  },

  'vs.menu.wolf-card': { en: 'Pick an XP card', fr: 'Choisir une carte XP', es: 'Elegir carta de XP' },
  'vs.menu.wolf-equipment': { en: 'Pick equipment', fr: 'Choisir l’équipement', es: 'Elegir equipo' },

  'vs.option.replace-kit': {
    en: 'Pick equipment in place of: {item}',
    fr: 'Remplacer l’équipement : {item}',
    es: 'Elegir equipo en vez de: {item}',
  },
} satisfies Catalog;
