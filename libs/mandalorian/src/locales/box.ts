import type { Catalog } from '@debrief/game';

export const box = {
  'ma.told.BoxAdopted': {
    en: 'Took the latest values from the box',
    fr: 'Dernières valeurs de la boîte reprises',
    es: 'Se tomaron los últimos valores de la caja',
  },
  'ma.told.box-partly': {
    en: 'Took the latest values from the box, except for a deck that is in play',
    fr: 'Dernières valeurs de la boîte reprises, sauf pour un paquet en cours de jeu',
    es: 'Se tomaron los últimos valores de la caja, salvo los de un mazo que está en juego',
  },
  'ma.told.box-unchanged': {
    en: 'The box had nothing new for this mission',
    fr: 'La boîte n’avait rien de nouveau pour cette mission',
    es: 'La caja no tenía nada nuevo para esta misión',
  },
  'ma.told.EnemyReturned': {
    en: '{enemy} is judged again, since its token was wrong',
    fr: '{enemy} est réexaminé, car son jeton était erroné',
    es: '{enemy} se revisa, porque su ficha era errónea',
  },
  'ma.told.EnemyCorrected': {
    en: '{enemy} now has the values from the box',
    fr: '{enemy} a maintenant les valeurs de la boîte',
    es: '{enemy} tiene ahora los valores de la caja',
  },
  'ma.told.SlotRemoved': {
    en: '{slot} is not in this mission after all',
    fr: 'Finalement, cette mission n’a pas cet emplacement : {slot}',
    es: 'Al final, esta misión no tiene este espacio: {slot}',
  },
  'ma.told.ChildRemoved': {
    en: 'The Child is not in this mission after all',
    fr: 'Finalement, l’Enfant n’est pas dans cette mission',
    es: 'Al final, el Niño no está en esta misión',
  },

  'ma.box.skill-cards': {
    en: 'A character has at least {count} skill cards.',
    fr: 'Un personnage a au moins {count} cartes Compétence.',
    es: 'Un personaje tiene al menos {count} cartas de Habilidad.',
  },
  'ma.box.strength': {
    en: 'Card {number} is not tactical, so it needs a strength from 1 to {most}.',
    fr: 'La carte {number} n’est pas tactique : il lui faut une force de 1 à {most}.',
    es: 'La carta {number} no es táctica, así que necesita una fuerza de 1 a {most}.',
  },
  'ma.box.not-advanced': {
    en: 'Only an advanced mission has a required character.',
    fr: 'Seule une mission avancée a un personnage obligatoire.',
    es: 'Solo las misiones avanzadas tienen un personaje obligatorio.',
  },
  'ma.box.empty-cast': {
    en: 'A mission’s cast has at least one character.',
    fr: 'Une mission compte au moins un personnage.',
    es: 'Una misión tiene al menos un personaje.',
  },
  'ma.box.classes': {
    en: 'An enemy has one class, or two.',
    fr: 'Un ennemi a une classe, ou deux.',
    es: 'Un enemigo tiene una categoría, o dos.',
  },
  'ma.box.full': {
    en: 'A box holds at most {most} threat tokens.',
    fr: 'Une boîte contient au plus {most} pions Menace.',
    es: 'En una caja caben como máximo {most} fichas de Amenaza.',
  },
  'ma.box.planning-cards': {
    en: 'There are {count} planning cards, and these add up to {total}.',
    fr: 'Il y a {count} cartes Planification, et votre total est de {total}.',
    es: 'Hay {count} cartas de Planificación, y estas suman {total}.',
  },
  'ma.box.event-cards': {
    en: 'There are {count} event cards, and not all have a ? on the back.',
    fr: 'Il y a {count} cartes Événement, et toutes n’ont pas un « ? » au dos.',
    es: 'Hay {count} cartas de Evento, y no todas llevan «?» en el reverso.',
  },

  'ma.refusal.no-such-threat': {
    en: 'Your box has no threat token “{id}”.',
    fr: 'Votre boîte n’a pas de pion Menace « {id} ».',
    es: 'Tu caja no tiene ninguna ficha de Amenaza «{id}».',
  },
  'ma.refusal.deck-in-play': {
    en: 'A deck in play gains and loses no card, so these change with the next mission: {decks}.',
    fr: 'Un paquet en cours de jeu ne gagne ni ne perd de carte. Ceci changera à la prochaine mission : {decks}.',
    es: 'Un mazo en juego no gana ni pierde cartas, así que esto cambiará en la próxima misión: {decks}.',
  },
} satisfies Catalog;
