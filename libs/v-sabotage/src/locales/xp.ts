import type { Catalog } from '@debrief/game';

export const xp = {
  'vs.told.ObjectiveAdvanced': {
    en: 'Made progress on an objective',
    fr: 'Un objectif a progressé',
    es: 'Se avanzó en un objetivo',
  },
  'vs.told.ObjectiveCompleted': { en: 'Completed an objective', fr: 'Objectif accompli', es: 'Objetivo cumplido' },
  'vs.told.CiviliansHelped': {
    en: 'Helped the civilians',
    fr: 'Les civils ont été aidés',
    es: 'Se ayudó a los civiles',
  },
  'vs.told.XpCardsDrawn': {
    en: '{name} draws {count, plural, =0 {XP cards} other {{cards}}}',
    fr: '{name} tire {count, plural, =0 {des cartes XP} other {{cards}}}',
    es: '{name} roba {count, plural, =0 {cartas de XP} other {{cards}}}',
  },
  'vs.told.XpDrawEnded': {
    en: 'No XP card was kept',
    fr: 'Aucune carte XP n’a été gardée',
    es: 'No se conservó ninguna carta de XP',
  },
  'vs.told.XpCardGained': { en: '{name} gained {card}', fr: '{name} a acquis {card}', es: '{name} obtuvo {card}' },
  'vs.told.XpCardGivenUp': {
    en: '{name} gave up {card}',
    fr: '{name} a abandonné {card}',
    es: '{name} renunció a {card}',
  },
  'vs.told.XpCardPlayed': { en: '{name} played {card}', fr: '{name} a joué {card}', es: '{name} jugó {card}' },
  'vs.told.XpCardTurned': {
    en: '{card} is face {faceDown, select, true {down} other {up}}',
    fr: '{card} est face {faceDown, select, true {cachée} other {visible}}',
    es: '{card} está boca {faceDown, select, true {abajo} other {arriba}}',
  },

  'vs.refusal.gander-xp': {
    en: 'Gander takes no XP card.',
    fr: 'Gander ne reçoit pas de carte XP.',
    es: 'Gander no recibe cartas de XP.',
  },
  'vs.refusal.objectives-done': {
    en: 'All of this terrain’s objectives are done.',
    fr: 'Tous les objectifs de ce terrain sont accomplis.',
    es: 'Todos los objetivos de este terreno están cumplidos.',
  },
  'vs.refusal.no-civilians': {
    en: 'Civilians give a card only at Gare (station) and at École (school).',
    fr: 'Les civils ne donnent une carte que sur les terrains Gare et École.',
    es: 'Los civiles solo dan una carta en Gare y en École.',
  },
  'vs.refusal.civilians-helped': {
    en: 'These civilians have given their card already.',
    fr: 'Ces civils ont déjà donné leur carte.',
    es: 'Estos civiles ya han dado su carta.',
  },
  'vs.refusal.no-such-card': {
    en: 'There is no XP card “{id}”.',
    fr: 'Il n’y a pas de carte XP « {id} ».',
    es: 'No hay ninguna carta de XP «{id}».',
  },
  'vs.refusal.full': {
    en: '{name} already holds {limit} XP cards.',
    fr: '{name} a déjà {limit} cartes XP.',
    es: '{name} ya tiene {limit} cartas de XP.',
  },
  'vs.refusal.give-one-up': {
    en: '{name} already holds {limit} XP cards, and must give one up.',
    fr: '{name} a déjà {limit} cartes XP, et doit en abandonner une.',
    es: '{name} ya tiene {limit} cartas de XP y debe renunciar a una.',
  },
  'vs.refusal.has-room': {
    en: '{name} has room for the new card, so gives none up.',
    fr: '{name} a de la place pour la nouvelle carte, et n’en abandonne donc aucune.',
    es: '{name} tiene sitio para la nueva carta, así que no renuncia a ninguna.',
  },
  'vs.refusal.must-keep': {
    en: 'Only a commando with no room may decline. Keep one of the cards.',
    fr: 'Seul un commando qui n’a plus de place peut refuser. Gardez l’une des cartes.',
    es: 'Solo puede rechazarlas un comando sin sitio. Quédate con una de las cartas.',
  },
  'vs.refusal.not-in-deck': {
    en: '{card} is not in its deck.',
    fr: '{card} n’est pas dans son deck.',
    es: '{card} no está en su mazo.',
  },
  'vs.refusal.not-drawn': {
    en: '{card} is not one of the cards drawn.',
    fr: '{card} ne fait pas partie des cartes tirées.',
    es: '{card} no está entre las cartas robadas.',
  },
  'vs.refusal.card-not-held': {
    en: '{name} does not hold {card}.',
    fr: '{name} ne possède pas {card}.',
    es: '{name} no tiene {card}.',
  },
  'vs.refusal.card-used': {
    en: '{card} is a yellow card, and works once per terrain.',
    fr: '{card} est une carte jaune, et ne sert qu’une fois par terrain.',
    es: '{card} es una carta amarilla y solo sirve una vez por terreno.',
  },

  'vs.menu.objective': { en: 'Objective', fr: 'Objectif', es: 'Objetivo' },
  'vs.menu.play-card': { en: 'Play XP card', fr: 'Jouer une carte XP', es: 'Jugar carta de XP' },

  'vs.option.objective-done': { en: 'Objective completed', fr: 'Objectif accompli', es: 'Objetivo cumplido' },
  'vs.option.objective-step': {
    en: 'A step, not the last',
    fr: 'Une étape, pas la dernière',
    es: 'Un paso, no el último',
  },
  'vs.option.objective-free': {
    en: 'Objective completed, without spending an action',
    fr: 'Objectif accompli, sans dépenser d’action',
    es: 'Objetivo cumplido, sin gastar una acción',
  },
  'vs.option.civilians': { en: 'Civilians helped', fr: 'Civils aidés', es: 'Civiles ayudados' },
  'vs.option.unnamed-card': {
    en: '{colour, select, yellow {A yellow card} blue {A blue card} other {A Lone Wolf card}}',
    fr: '{colour, select, yellow {Une carte jaune} blue {Une carte bleue} other {Une carte Loup Solitaire}}',
    es: '{colour, select, yellow {Una carta amarilla} blue {Una carta azul} other {Una carta de Lobo Solitario}}',
  },
  'vs.option.other-card': {
    en: 'Another {colour, select, yellow {yellow} blue {blue} other {Lone Wolf}} card',
    fr: 'Une autre carte {colour, select, yellow {jaune} blue {bleue} other {Loup Solitaire}}',
    es: 'Otra carta {colour, select, yellow {amarilla} blue {azul} other {de Lobo Solitario}}',
  },
  'vs.option.give-up': { en: 'Give up {card}', fr: 'Abandonner {card}', es: 'Renunciar a {card}' },
  'vs.option.decline': { en: 'Decline', fr: 'Refuser', es: 'Rechazar' },
} satisfies Catalog;
