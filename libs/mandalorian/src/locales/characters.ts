import type { Catalog } from '@debrief/game';

export const characters = {
  'ma.told.hit': { en: '{name} is hit', fr: '{name} reçoit un coup', es: '{name} recibe un impacto' },
  'ma.told.CharacterDamaged': {
    en: '{name} took {count} damage',
    fr: '{name} a subi {count, plural, one {# dégât} other {# dégâts}}',
    es: '{name} sufrió {count} de daño',
  },
  'ma.told.CharacterHealed': {
    en: '{name} recovered from {count} damage',
    fr: '{name} a guéri de {count, plural, one {# dégât} other {# dégâts}}',
    es: '{name} se curó {count} de daño',
  },
  'ma.told.DamageBlocked': {
    en: '{name} blocked 1 damage',
    fr: '{name} a bloqué 1 dégât',
    es: '{name} bloqueó 1 de daño',
  },
  'ma.told.CharacterDefeated': {
    en: '{name} was defeated',
    fr: 'Personnage vaincu : {name}',
    es: 'Personaje derrotado: {name}',
  },
  'ma.told.AbilityTurned': {
    en: '{used, select, true {{name} used the one-use ability} other {{name}’s ability is ready again}}',
    fr: '{used, select, true {{name} a utilisé sa capacité à usage unique} other {{name} retrouve sa capacité}}',
    es: '{used, select, true {{name} usó su capacidad de un solo uso} other {{name} recupera su capacidad}}',
  },
  'ma.told.WentOutOfAction': {
    en: '{name} is out of action: take it off the board, and drop its tokens face up in its space',
    fr: '{name} est hors de combat : retirez sa figurine, et laissez ses pions face visible sur sa case',
    es: 'Personaje inutilizado: {name}. Quita su peón y deja sus fichas boca arriba en su casilla',
  },
  'ma.told.ChildPickedUp': {
    en: '{name} picked up the Child',
    fr: '{name} a pris l’Enfant',
    es: '{name} recogió al Niño',
  },
  'ma.told.ChildTaken': {
    en: '{enemy} took the Child',
    fr: '{enemy} a capturé l’Enfant',
    es: '{enemy} se llevó al Niño',
  },
  'ma.told.ChildDropped': {
    en: '{fled, select, true {The Child fled} other {The Child is on the board}}',
    fr: '{fled, select, true {L’Enfant s’est enfui} other {L’Enfant est sur le plateau}}',
    es: '{fled, select, true {El Niño huyó} other {El Niño está en el tablero}}',
  },

  'ma.refusal.not-in-mission': {
    en: '{name} is not in this mission.',
    fr: '{name} ne participe pas à cette mission.',
    es: '{name} no está en esta misión.',
  },
  'ma.refusal.off-board': {
    en: '{name} is off the board, and nothing affects it any more.',
    fr: '{name} est hors du plateau, et ne subit plus aucun effet.',
    es: '{name} está fuera del tablero y ya nada le afecta.',
  },
  'ma.refusal.warlord-target': {
    en: 'The Warlord is not a character, and cannot be targeted.',
    fr: 'Le Seigneur de guerre n’est pas un personnage, et ne peut pas être ciblé.',
    es: 'El Caudillo no puede ser objetivo, porque no cuenta como personaje.',
  },
  'ma.refusal.unharmed': { en: '{name} has no damage.', fr: '{name} n’a aucun dégât.', es: '{name} no tiene daño.' },
  'ma.refusal.no-attacker': {
    en: 'Only an enemy’s attack can be retaliated against.',
    fr: 'On ne riposte qu’à l’attaque d’un ennemi.',
    es: 'Solo cabe Represalia contra el ataque de un enemigo.',
  },
  'ma.refusal.novice-ability': {
    en: 'On Novice, characters have no one-use ability.',
    fr: 'En Novice, les personnages n’ont pas de capacité à usage unique.',
    es: 'En Principiante, los personajes no tienen capacidad de un solo uso.',
  },
  'ma.refusal.ability-used': {
    en: '{name} has used that ability, and no effect has readied it.',
    fr: '{name} a utilisé cette capacité, et aucun effet ne l’a réactivée.',
    es: '{name} ya ha usado esa capacidad y ningún efecto la ha recuperado.',
  },
  'ma.refusal.ability-ready': {
    en: '{name}’s ability is ready.',
    fr: '{name} dispose déjà de sa capacité.',
    es: 'La capacidad de {name} ya está disponible.',
  },
  'ma.refusal.no-child': {
    en: 'The Child is not in this mission.',
    fr: 'L’Enfant n’est pas dans cette mission.',
    es: 'El Niño no está en esta misión.',
  },
  'ma.refusal.child-carried': {
    en: 'The Child is being carried, and cannot be handed over.',
    fr: 'Quelqu’un porte l’Enfant, qui ne peut pas changer de mains.',
    es: 'Alguien transporta al Niño, y no puede entregarlo a nadie.',
  },
  'ma.refusal.child-not-carried': {
    en: 'Nobody carries the Child.',
    fr: 'Personne ne porte l’Enfant.',
    es: 'Nadie transporta al Niño.',
  },
  'ma.refusal.child-at-will': {
    en: 'A character cannot drop the Child at will.',
    fr: 'Un personnage ne peut pas déposer l’Enfant à sa guise.',
    es: 'Un personaje no puede soltar al Niño a voluntad.',
  },

  'ma.menu.harm': { en: 'Damage', fr: 'Dégâts', es: 'Daño' },
  'ma.menu.heal': { en: 'Heal', fr: 'Soigner', es: 'Curar' },
  'ma.menu.ability': { en: 'Use ability', fr: 'Utiliser la capacité', es: 'Usar capacidad' },
  'ma.menu.self-destruct': { en: 'Self-Destruct', fr: 'Autodestruction', es: 'Autodestrucción' },
  'ma.menu.hit': { en: 'Someone is hit', fr: 'Quelqu’un est touché', es: 'Alcanza a alguien' },
  'ma.menu.ready': { en: 'Ready ability', fr: 'Réactiver la capacité', es: 'Recuperar capacidad' },
  'ma.menu.pick-up-child': { en: 'Pick up the Child', fr: 'Prendre l’Enfant', es: 'Recoger al Niño' },
  'ma.menu.takes-child': { en: 'Takes the Child', fr: 'Prend l’Enfant', es: 'Se lleva al Niño' },
  'ma.menu.drop-child': { en: 'The Child is dropped', fr: 'L’Enfant est lâché', es: 'Se suelta al Niño' },

  'ma.ask.damage': { en: 'Damage', fr: 'Dégâts', es: 'Daño' },
  'ma.ask.retaliation': { en: 'Damage to the attacker', fr: 'Dégâts à l’attaquant', es: 'Daño al atacante' },

  'ma.option.ability-done': { en: 'That is all', fr: 'C’est tout', es: 'Eso es todo' },
  'ma.option.take': {
    en: 'Take {count} damage',
    fr: 'Subir {count, plural, one {# dégât} other {# dégâts}}',
    es: 'Sufrir {count} de daño',
  },
  'ma.option.both': { en: 'Defend and Retaliate', fr: 'Défense et Riposte', es: 'Defensa y Represalia' },
} satisfies Catalog;
