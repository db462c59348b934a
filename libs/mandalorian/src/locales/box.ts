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

  'ma.value.own': {
    en: '{kind, select, story {Story mission} advanced {Advanced mission} mercenary {Mercenary mission} character {Character} board {Board} planning {Planning card} other {Enemy ability}}',
    fr: '{kind, select, story {Mission d’histoire} advanced {Mission avancée} mercenary {Mission de mercenaire} character {Personnage} board {Plateau} planning {Carte Planification} other {Capacité ennemie}}',
    es: '{kind, select, story {Misión de historia} advanced {Misión avanzada} mercenary {Misión mercenaria} character {Personaje} board {Tablero} planning {Carta de Planificación} other {Capacidad de enemigo}}',
  },
  'ma.value.owned': { en: 'In your box', fr: 'Dans votre boîte', es: 'En tu caja' },
  'ma.value.name': { en: 'Name', fr: 'Nom', es: 'Nombre' },
  'ma.value.health': { en: 'Health', fr: 'Santé', es: 'Vida' },
  'ma.value.novice-health': { en: 'Health on Novice', fr: 'Santé en Novice', es: 'Vida en Principiante' },
  'ma.value.with-health': { en: 'Health {health}', fr: 'Santé {health}', es: 'Vida {health}' },
  'ma.value.strength': { en: 'Strength', fr: 'Force', es: 'Fuerza' },
  'ma.value.copies': { en: 'Copies', fr: 'Exemplaires', es: 'Copias' },
  'ma.value.named-card': { en: '{name} {power}', fr: '{name} {power}', es: '{name} {power}' },
  'ma.value.card': { en: '{card} ({slot})', fr: '{card} ({slot})', es: '{card} ({slot})' },
  'ma.value.cast': { en: 'Characters', fr: 'Personnages', es: 'Personajes' },
  'ma.value.required': { en: 'Required character', fr: 'Personnage obligatoire', es: 'Personaje obligatorio' },
  'ma.value.extra-slots': { en: 'Extra slots', fr: 'Emplacements en plus', es: 'Espacios adicionales' },
  'ma.value.threat': { en: 'Threat token', fr: 'Pion Menace', es: 'Ficha de Amenaza' },
  'ma.value.counts': { en: 'Copies of each card', fr: 'Exemplaires de chaque carte', es: 'Copias de cada carta' },
  'ma.value.yes-or-no': {
    en: '{yes, select, true {yes} other {no}}',
    fr: '{yes, select, true {oui} other {non}}',
    es: '{yes, select, true {sí} other {no}}',
  },
  'ma.word.tactical': { en: 'tactical', fr: 'tactique', es: 'táctica' },

  'ma.file.id-or-name': {
    en: 'Give either the id of a character that Debrief knows, or the name of one of your own.',
    fr: 'Donnez soit l’id d’un personnage que Debrief connaît, soit le nom de l’un des vôtres.',
    es: 'Da el id de un personaje que Debrief conozca, o bien el nombre de uno propio.',
  },
  'ma.file.id-or-kind': {
    en: 'Give either the id of a mission that Debrief knows, or the name and kind of one of your own.',
    fr: 'Donnez soit l’id d’une mission que Debrief connaît, soit le nom et le type de l’une des vôtres.',
    es: 'Da el id de una misión que Debrief conozca, o bien el nombre y el tipo de una propia.',
  },
  'ma.file.unknown': {
    en: '“{name}” is neither in this file nor in your box.',
    fr: '« {name} » n’est ni dans ce fichier ni dans votre boîte.',
    es: '«{name}» no está ni en este archivo ni en tu caja.',
  },

  'ma.list.health': {
    en: 'Write the name first, then one number for its health, and its class.',
    fr: 'Écrivez d’abord le nom, puis un seul nombre pour sa santé, et sa classe.',
    es: 'Escribe primero el nombre, luego un solo número para su Vida, y su categoría.',
  },
  'ma.list.trait': {
    en: '“{word}” is no class or ability in your box. Check its spelling, or first add it as an enemy ability of your own.',
    fr: '« {word} » n’est ni une classe ni une capacité de votre boîte. Vérifiez l’orthographe, ou ajoutez d’abord cette capacité ennemie.',
    es: '«{word}» no es una categoría ni una capacidad de tu caja. Revisa cómo se escribe, o añádela antes como capacidad propia.',
  },
  'ma.list.two-marks': {
    en: 'A token has one mark, and is one enemy.',
    fr: 'Un pion a une seule marque, et représente un seul ennemi.',
    es: 'Una ficha tiene una sola marca, y es un solo enemigo.',
  },
  'ma.list.card': {
    en: 'A card has one strength or the word “tactical”, and may have one slot and one name. Put commas between them.',
    fr: 'Une carte a une force ou le mot « tactique », et peut avoir un emplacement et un nom. Séparez-les par des virgules.',
    es: 'Una carta tiene una fuerza o la palabra «táctica», y puede tener un espacio y un nombre. Sepáralos con comas.',
  },
  'ma.list.planning': {
    en: 'Write one card’s name and its number of copies.',
    fr: 'Écrivez le nom d’une carte et son nombre d’exemplaires.',
    es: 'Escribe el nombre de una carta y su número de copias.',
  },
  'ma.list.too-many': {
    en: 'These are {count} cards, and a deck has at most {most}.',
    fr: 'Cela fait {count} cartes, et un paquet en a au plus {most}.',
    es: 'Son {count} cartas, y un mazo tiene como máximo {most}.',
  },
} satisfies Catalog;
