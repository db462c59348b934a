import type { Catalog } from '@debrief/game';

export const turn = {
  'ma.told.LiveLogBegan': {
    en: 'Began the live log of {mission}',
    fr: 'Journal en direct lancé : {mission}',
    es: 'Empezó el registro en directo: {mission}',
  },
  'ma.told.LiveLogDropped': {
    en: 'Stopped the live log of {mission}',
    fr: 'Journal en direct arrêté : {mission}',
    es: 'Se paró el registro en directo: {mission}',
  },
  'ma.told.TurnBegan': { en: 'Turn {turn}: {seat}', fr: 'Tour {turn} : {seat}', es: 'Turno {turn}: {seat}' },
  'ma.told.CardPlayed': {
    en: '{name} played {child, select, true {the Child’s card of} other {a card of}} strength {strength} on {slot}{tactical, select, true {, tactical} other {}}{additional, select, true {, as an additional action} other {}}',
    fr: '{name} a joué {child, select, true {une carte de l’Enfant} other {une carte}} de force {strength} sur {slot}{tactical, select, true {, tactique} other {}}{additional, select, true {, en action supplémentaire} other {}}',
    es: '{name} jugó {child, select, true {una carta del Niño} other {una carta}} de fuerza {strength} en {slot}{tactical, select, true {, táctica} other {}}{additional, select, true {, como acción adicional} other {}}',
  },
  'ma.told.tactical-played': {
    en: '{name} played {child, select, true {the Child’s} other {a}} tactical card on {slot}{additional, select, true {, as an additional action} other {}}',
    fr: '{name} a joué une carte tactique{child, select, true { de l’Enfant} other {}} sur {slot}{additional, select, true {, en action supplémentaire} other {}}',
    es: '{name} jugó una carta táctica{child, select, true { del Niño} other {}} en {slot}{additional, select, true {, como acción adicional} other {}}',
  },
  'ma.told.bonus': {
    en: 'With its bonus icon, it acts at strength {strength}',
    fr: 'Avec son icône de bonus, elle agit avec une force de {strength}',
    es: 'Con su icono de bonificación, actúa con fuerza {strength}',
  },
  'ma.told.card-ability': {
    en: '{abilityWorks, select, true {Its ability works on {slot}: log what it does} other {Its ability does not work on {slot}}}',
    fr: '{abilityWorks, select, true {Sa capacité agit sur {slot} : notez son effet} other {Sa capacité n’agit pas sur {slot}}}',
    es: '{abilityWorks, select, true {Su capacidad funciona en {slot}: registra su efecto} other {Su capacidad no funciona en {slot}}}',
  },
  'ma.told.ActionWaived': { en: 'Nothing more came of it', fr: 'Sans autre effet', es: 'Sin más efectos' },
  'ma.told.actions-over': {
    en: 'The action step is over',
    fr: 'L’étape d’action est terminée',
    es: 'Terminó el paso de acción',
  },
  'ma.told.SlotDisrupted': {
    en: '{slot} has {count, plural, =0 {no disrupt token} one {# disrupt token} other {# disrupt tokens}}',
    fr: '{slot} : {count, plural, =0 {aucun pion Perturbation} one {# pion Perturbation} other {# pions Perturbation}}',
    es: '{slot}: {count, plural, =0 {ninguna ficha} one {# ficha} other {# fichas}} de Neutralización',
  },
  'ma.told.CrisisResolved': {
    en: 'Resolved a crisis{option, plural, =0 {} other {, with the Warlord’s option #}}',
    fr: 'Crise résolue{option, plural, =0 {} other {, avec l’option # du Seigneur de guerre}}',
    es: 'Crisis resuelta{option, plural, =0 {} other {, con la opción # del Caudillo}}',
  },
  'ma.told.EventBegan': {
    en: '{slot} brings {card, plural, =0 {an event} other {event card #}}',
    fr: '{slot} déclenche {card, plural, =0 {un événement} other {la carte Événement #}}',
    es: '{slot} desencadena {card, plural, =0 {un evento} other {la carta de Evento #}}',
  },
  'ma.told.YouChosen': {
    en: 'The event means {name}',
    fr: 'L’événement désigne {name}',
    es: 'El evento se refiere a {name}',
  },
  'ma.told.EventResolved': {
    en: 'The event is over, and {slot} is emptied',
    fr: 'L’événement est terminé, et on vide {slot}',
    es: 'El evento terminó y se vacía {slot}',
  },
  'ma.told.EventDeckShuffled': {
    en: 'The event cards were shuffled into a new deck',
    fr: 'Les cartes Événement ont été mélangées en un nouveau deck',
    es: 'Las cartas de Evento se barajaron en un mazo nuevo',
  },
  'ma.told.HandRefilled': {
    en: '{seat} drew a full hand{child, select, true {, one card from the Child’s deck} other {}}',
    fr: '{seat} a complété sa main{child, select, true {, avec une carte du deck de l’Enfant} other {}}',
    es: '{seat} completó su mano{child, select, true {, con una carta del mazo del Niño} other {}}',
  },
  'ma.told.refill': {
    en: '{seat} refills the hand{child, select, true {, one card from the Child’s deck} other {}}',
    fr: '{seat} complète sa main{child, select, true {, avec une carte du deck de l’Enfant} other {}}',
    es: '{seat} completa su mano{child, select, true {, con una carta del mazo del Niño} other {}}',
  },
  'ma.told.SkillDeckShuffled': {
    en: 'Discarded skill cards were shuffled into a new deck',
    fr: 'Les cartes Compétence défaussées ont été mélangées en un nouveau deck',
    es: 'Las cartas de Habilidad descartadas se barajaron en un mazo nuevo',
  },
  'ma.told.Planned': { en: '{name} kept {card}', fr: '{name} a gardé {card}', es: '{name} se quedó con {card}' },
  'ma.told.kept-none': {
    en: '{name} kept no planning card',
    fr: '{name} n’a gardé aucune carte Planification',
    es: '{name} no se quedó con ninguna carta de Planificación',
  },
  'ma.told.discarded': { en: 'Discarded: {cards}', fr: 'Défausse : {cards}', es: 'Descartes: {cards}' },
  'ma.told.PlanningCardUsed': { en: '{name} used {card}', fr: '{name} a utilisé {card}', es: '{name} usó {card}' },
  'ma.told.PlanningDeckShuffled': {
    en: 'The planning cards were shuffled into a new deck',
    fr: 'Les cartes Planification ont été mélangées en un nouveau deck',
    es: 'Las cartas de Planificación se barajaron en un mazo nuevo',
  },

  'ma.refusal.live-once': {
    en: 'A live log starts once, before the mission’s first turn.',
    fr: 'Un journal en direct ne se lance qu’une fois, avant le premier tour de la mission.',
    es: 'El registro en directo se inicia una sola vez, antes del primer turno de la misión.',
  },
  'ma.refusal.warlord-cards': {
    en: 'The Warlord has no action step, and plays no skill card.',
    fr: 'Le Seigneur de guerre n’a pas d’étape d’action, et ne joue pas de carte Compétence.',
    es: 'El Caudillo no tiene paso de acción ni juega cartas de Habilidad.',
  },
  'ma.refusal.slot-used': {
    en: 'A card was already played on {slot} this turn.',
    fr: 'Une carte a déjà été jouée sur {slot} ce tour-ci.',
    es: 'Ya se ha jugado una carta en {slot} este turno.',
  },
  'ma.refusal.two-cards': {
    en: 'A turn has exactly two skill cards, besides additional actions.',
    fr: 'Un tour compte exactement deux cartes Compétence, hors actions supplémentaires.',
    es: 'Un turno tiene exactamente dos cartas de Habilidad, aparte de las acciones adicionales.',
  },
  'ma.refusal.no-such-slot': {
    en: 'This mission has no such slot.',
    fr: 'Cette mission n’a pas cet emplacement.',
    es: 'Esta misión no tiene ese espacio.',
  },
  'ma.refusal.not-in-hand': {
    en: 'That card is not in your hand.',
    fr: 'Cette carte n’est pas dans votre main.',
    es: 'Esa carta no está en tu mano.',
  },
  'ma.refusal.card-owner': {
    en: 'It is the character on the card who acts.',
    fr: 'C’est le personnage de la carte qui agit.',
    es: 'Quien actúa es el personaje de la carta.',
  },
  'ma.refusal.which-character': {
    en: 'Say which character.',
    fr: 'Indiquez quel personnage.',
    es: 'Indica qué personaje.',
  },
  'ma.refusal.strength': {
    en: 'A skill card has a strength from 1 to {most}.',
    fr: 'Une carte Compétence a une force de 1 à {most}.',
    es: 'Una carta de Habilidad tiene una fuerza de 1 a {most}.',
  },
  'ma.refusal.tactical-bonus': {
    en: 'A tactical card has no strength for a bonus icon to add to.',
    fr: 'Une carte tactique n’a pas de force à laquelle ajouter un bonus.',
    es: 'Una carta táctica no tiene fuerza a la que sumar una bonificación.',
  },
  'ma.refusal.no-child-card': {
    en: 'This player has drawn no card from the Child’s deck.',
    fr: 'Ce joueur n’a pioché aucune carte du deck de l’Enfant.',
    es: 'Este jugador no ha robado ninguna carta del mazo del Niño.',
  },
  'ma.refusal.child-draw': {
    en: 'The Child’s deck is drawn from only in the draw step, by a player who carries the Child.',
    fr: 'Seul un joueur qui porte l’Enfant pioche dans son deck, et seulement à l’étape de pioche.',
    es: 'Del mazo del Niño solo roba quien lo transporta, y solo en el paso de robo.',
  },
  'ma.refusal.you-is-known': {
    en: 'The first card in the slot says who is meant.',
    fr: 'La première carte de l’emplacement indique qui est visé.',
    es: 'La primera carta del espacio indica a quién se refiere.',
  },
  'ma.refusal.not-drawn': {
    en: 'Choose among the cards that were drawn.',
    fr: 'Choisissez parmi les cartes piochées.',
    es: 'Elige entre las cartas robadas.',
  },
  'ma.refusal.bad-luck': {
    en: 'Nobody keeps Bad Luck.',
    fr: 'Personne ne garde Malchance.',
    es: 'Nadie se queda con Mala suerte.',
  },
  'ma.refusal.two-of-a-kind': {
    en: '{name} already holds {card}.',
    fr: '{name} a déjà {card}.',
    es: '{name} ya tiene {card}.',
  },
  'ma.refusal.card-not-held': {
    en: '{name} does not hold {card}.',
    fr: '{name} ne possède pas {card}.',
    es: '{name} no tiene {card}.',
  },
  'ma.refusal.none-in-deck': {
    en: 'Every copy of {card} is already held.',
    fr: 'Toutes les cartes « {card} » sont déjà prises.',
    es: 'Todas las copias de {card} están ya en manos de alguien.',
  },
  'ma.refusal.defends-discarded': {
    en: 'All Defend cards were discarded at set-up. If the deck has been reshuffled since, log that first.',
    fr: 'Toutes les cartes Défense ont été défaussées à la mise en place. Si le deck a été remélangé depuis, notez-le d’abord.',
    es: 'Todas las cartas de Defensa se descartaron en la preparación. Si el mazo se ha rebarajado después, regístralo primero.',
  },
  'ma.refusal.no-reshuffle': {
    en: 'There is nothing to reshuffle at the table.',
    fr: 'Il n’y a rien à remélanger à la table.',
    es: 'No hay nada que rebarajar en la mesa.',
  },

  'ma.menu.proceed': { en: 'Continue', fr: 'Continuer', es: 'Continuar' },
  'ma.menu.begin-live': { en: 'Log every action', fr: 'Noter chaque action', es: 'Registrar cada acción' },
  'ma.menu.drop-live': { en: 'Stop the live log', fr: 'Arrêter le direct', es: 'Parar el directo' },
  'ma.menu.you': { en: 'Who is meant?', fr: 'Qui est visé ?', es: '¿A quién afecta?' },
  'ma.menu.use-card': { en: 'Use a planning card', fr: 'Carte Planification', es: 'Usar Planificación' },
  'ma.menu.disrupt-slot': { en: 'Disrupt a slot', fr: 'Perturber un emplacement', es: 'Neutralizar un espacio' },
  'ma.menu.reshuffle': {
    en: 'Planning deck reshuffled',
    fr: 'Planification remélangée',
    es: 'Planificación rebarajada',
  },

  'ma.ask.strength': { en: 'Strength', fr: 'Force', es: 'Fuerza' },
  'ma.ask.option': { en: 'Option picked', fr: 'Option choisie', es: 'Opción elegida' },

  'ma.option.end-turn': { en: 'End the turn', fr: 'Fin du tour', es: 'Fin del turno' },
  'ma.option.additional': {
    en: 'Additional action: {what}',
    fr: 'Action en plus : {what}',
    es: 'Acción adicional: {what}',
  },
  'ma.option.on-slot': {
    en: '{slot}{who, select, shared {, by {name}} other {}}',
    fr: '{slot}{who, select, shared {, par {name}} other {}}',
    es: '{slot}{who, select, shared {, con {name}} other {}}',
  },
  'ma.option.table-card': {
    en: '{child, select, true {The Child’s card{kind, select, bonus {, with bonus icon} tactical {, tactical} other {}}} other {{kind, select, bonus {With bonus icon} tactical {Tactical card} other {Skill card}}}}{who, select, shared {, by {name}} other {}}',
    fr: '{child, select, true {Carte de l’Enfant{kind, select, bonus {, avec icône de bonus} tactical {, tactique} other {}}} other {{kind, select, bonus {Avec icône de bonus} tactical {Carte tactique} other {Carte Compétence}}}}{who, select, shared {, par {name}} other {}}',
    es: '{child, select, true {Carta del Niño{kind, select, bonus {, con bonificación} tactical {, táctica} other {}}} other {{kind, select, bonus {Con bonificación} tactical {Carta táctica} other {Carta de Habilidad}}}}{who, select, shared {, con {name}} other {}}',
  },
  'ma.option.crisis-done': { en: 'Crisis resolved', fr: 'Crise résolue', es: 'Crisis resuelta' },
  'ma.option.event-done': { en: 'Event resolved', fr: 'Événement résolu', es: 'Evento resuelto' },
  'ma.option.draw-child': {
    en: 'One from the Child’s deck',
    fr: 'Une du deck de l’Enfant',
    es: 'Una del mazo del Niño',
  },
  'ma.option.draw-own': { en: 'All from the usual deck', fr: 'Toutes du deck habituel', es: 'Todas del mazo habitual' },
  'ma.option.keep': { en: 'Keep {card}', fr: 'Garder {card}', es: 'Conservar {card}' },
  'ma.option.keep-none': { en: 'Keep none', fr: 'Ne rien garder', es: 'No conservar ninguna' },
  'ma.option.put-back': { en: 'Put {card} back on top', fr: 'Remettre {card} dessus', es: 'Devolver {card} encima' },
  'ma.option.discard-rest': { en: 'Discard the rest', fr: 'Défausser le reste', es: 'Descartar el resto' },
} satisfies Catalog;
