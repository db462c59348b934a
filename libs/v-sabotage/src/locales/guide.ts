import type { Catalog } from '@debrief/game';

export const guide = {
  'vs.headline.live': { en: 'Turn {turn}: {terrains}', fr: 'Tour {turn} : {terrains}', es: 'Turno {turn}: {terrains}' },
  'vs.headline.playing': { en: 'In play: {terrains}', fr: 'En cours : {terrains}', es: 'En juego: {terrains}' },
  'vs.headline.won': {
    en: '{total, plural, one {Terrain won} other {All # terrains won}}',
    fr: '{total, plural, one {Terrain gagné} other {Les # terrains sont gagnés}}',
    es: '{total, plural, one {Terreno ganado} other {Ganados los # terrenos}}',
  },
  'vs.headline.lost': {
    en: '{total, plural, one {Terrain lost} other {Lost, with {won} of # terrains won}}',
    fr: '{total, plural, one {Terrain perdu} other {Défaite, terrains gagnés : {won} sur #}}',
    es: '{total, plural, one {Terreno perdido} other {Derrota, con {won} de # terrenos ganados}}',
  },

  'vs.guide.choose': { en: 'Ready to play', fr: 'Prêts à jouer', es: 'Todo listo para jugar' },
  'vs.guide.debriefed': {
    en: 'Recording the result only',
    fr: 'Seul le résultat sera noté',
    es: 'Solo se anota el resultado',
  },
  'vs.guide.debriefed-how': {
    en: 'Tap what you want help with, and enter the result at the end.',
    fr: 'Touchez ce pour quoi vous voulez de l’aide, puis saisissez le résultat à la fin.',
    es: 'Toca aquello con lo que quieras ayuda y anota el resultado al final.',
  },
  'vs.guide.wolf': { en: 'Outfit the Lone Wolf', fr: 'Équipez le Loup Solitaire', es: 'Equipa al Lobo Solitario' },
  'vs.guide.wolf-picks': {
    en: 'Still to pick: {cards, plural, one {# XP card} other {# XP cards}} and {equipment, plural, one {# equipment token} other {# equipment tokens}}.',
    fr: 'Reste à choisir : {cards, plural, one {# carte XP} other {# cartes XP}} et {equipment, plural, one {# pion équipement} other {# pions équipement}}.',
    es: 'Falta elegir: {cards, plural, one {# carta de XP} other {# cartas de XP}} y {equipment, plural, one {# ficha de equipo} other {# fichas de equipo}}.',
  },
  'vs.guide.event': {
    en: 'Draw {count, plural, one {an event card} other {an event card for each terrain}}, and apply its effect.',
    fr: 'Tirez {count, plural, one {une carte événement} other {une carte événement par terrain}}, et appliquez son effet.',
    es: 'Roba {count, plural, one {una carta de evento} other {una carta de evento por terreno}} y aplica su efecto.',
  },
  'vs.guide.event-digital': {
    en: 'Debrief draws {count, plural, one {the event card} other {an event card for each terrain}}. Keep each pack in a fixed order, and count down to its number.',
    fr: 'Debrief tire {count, plural, one {la carte événement} other {une carte événement par terrain}}. Gardez chaque pile dans un ordre fixe, et comptez jusqu’au numéro indiqué.',
    es: 'Debrief roba {count, plural, one {la carta de evento} other {una carta de evento por terreno}}. Mantén cada paquete en un orden fijo y cuenta hasta el número indicado.',
  },
  'vs.guide.event-card': {
    en: '{terrain}: apply {card}.',
    fr: '{terrain} : appliquez {card}.',
    es: '{terrain}: aplica {card}.',
  },
  'vs.guide.who-plays': { en: 'Who plays next?', fr: 'À qui de jouer ?', es: '¿Quién juega ahora?' },
  'vs.guide.active': {
    en: '{name} plays: {points} AP left',
    fr: '{name} joue : reste {points} PA',
    es: 'Juega {name}: tiene {points} PA',
  },
  'vs.guide.critical': {
    en: 'In critical condition: {names}. Use a first aid kit, or report the elimination.',
    fr: 'En état critique : {names}. Utilisez une trousse de soins, ou signalez l’élimination.',
    es: 'En estado crítico: {names}. Usa un botiquín o registra la eliminación.',
  },
  'vs.guide.draws-due': {
    en: '{terrain}: {count, plural, one {# token} other {# tokens}} to draw, for {entrances, plural, one {# entrance} other {# entrances}}.',
    fr: '{terrain} : {count, plural, one {# pion} other {# pions}} à tirer, pour {entrances, plural, one {# entrée} other {# entrées}}.',
    es: '{terrain}: {count, plural, one {# ficha} other {# fichas}} por robar, para {entrances, plural, one {# entrada} other {# entradas}}.',
  },
  'vs.guide.entrance': {
    en: 'Entrance {entrance}{several, select, true { of {terrain}} other {}}: {tokens}.',
    fr: 'Entrée {entrance}{several, select, true { ({terrain})} other {}} : {tokens}.',
    es: 'Entrada {entrance}{several, select, true { de {terrain}} other {}}: {tokens}.',
  },
  'vs.guide.redraw': {
    en: 'If a danger or luck token comes, log it and draw again for the same entrance.',
    fr: 'Si un pion danger ou chance sort, notez-le et tirez de nouveau pour la même entrée.',
    es: 'Si sale una ficha de peligro o de suerte, regístrala y roba otra vez para la misma entrada.',
  },
  'vs.guide.check-stealth': {
    en: 'Where enemies come onto a stealthy commando’s tile, log a stealth check.',
    fr: 'Quand des ennemis arrivent sur la tuile d’un commando furtif, notez un test de furtivité.',
    es: 'Si llegan enemigos a la loseta de un comando sigiloso, registra una prueba de sigilo.',
  },
  'vs.guide.waiting': {
    en: 'Waiting until all are placed: {tokens}.',
    fr: 'En attente, le temps de tout placer : {tokens}.',
    es: 'En espera hasta colocarlos todos: {tokens}.',
  },
  'vs.guide.any-order': {
    en: 'Play these tokens in any order.',
    fr: 'Jouez ces pions dans l’ordre de votre choix.',
    es: 'Juega estas fichas en el orden que quieras.',
  },
  'vs.guide.effect': { en: '{token}: {effect}', fr: '{token} : {effect}', es: '{token}: {effect}' },
  'vs.guide.set-aside': {
    en: 'Put aside on the next terrain’s card: {tokens}.',
    fr: 'À mettre de côté sur la carte du terrain suivant : {tokens}.',
    es: 'Aparta sobre la carta del siguiente terreno: {tokens}.',
  },
  'vs.guide.move-enemies': {
    en: 'Move the enemies of {terrain}.',
    fr: '{terrain} : déplacez les ennemis.',
    es: 'Mueve a los enemigos de {terrain}.',
  },
  'vs.guide.new-direction': {
    en: '{terrain}: the direction comes from a fresh card, {card}. Ignore its effect, and discard it.',
    fr: '{terrain} : la direction vient d’une nouvelle carte, {card}. Ignorez son effet, et défaussez-la.',
    es: '{terrain}: la dirección la marca una carta nueva, {card}. Ignora su efecto y descártala.',
  },
  'vs.guide.attack': {
    en: 'Enemies fire at visible commandos. Log each wound.',
    fr: 'Les ennemis tirent sur les commandos visibles. Notez chaque blessure.',
    es: 'Los enemigos disparan a los comandos visibles. Registra cada herida.',
  },
  'vs.guide.no-target': {
    en: 'Nobody is visible. Log a wound only if something else causes one.',
    fr: 'Personne n’est visible. Ne notez une blessure que si elle a une autre cause.',
    es: 'Nadie es visible. Registra una herida solo si tiene otra causa.',
  },
  'vs.guide.xp-commando': {
    en: 'Who gains an XP card?',
    fr: 'Qui reçoit une carte XP ?',
    es: '¿Quién recibe una carta de XP?',
  },
  'vs.guide.xp-card': {
    en: '{name} gains an XP card',
    fr: '{name} reçoit une carte XP',
    es: '{name} recibe una carta de XP',
  },
  'vs.guide.add-danger': {
    en: 'First put one danger token into the enemy reserve, without looking at it.',
    fr: 'Mettez d’abord un pion danger dans la réserve ennemie, sans le regarder.',
    es: 'Primero mete una ficha de peligro en la reserva enemiga, sin mirarla.',
  },
  'vs.guide.draw-xp': {
    en: 'Draw the top card of: {decks}.',
    fr: 'Tirez la carte du dessus : {decks}.',
    es: 'Roba la carta superior de: {decks}.',
  },
  'vs.guide.keep-one': {
    en: 'Keep one card, and put the other under its deck.',
    fr: 'Gardez une carte, et glissez l’autre sous son deck.',
    es: 'Quédate con una carta y pon la otra debajo de su mazo.',
  },
  'vs.guide.swap': {
    en: 'Swap a held card for one of them, or decline. No danger token is added.',
    fr: 'Échangez une de vos cartes contre l’une d’elles, ou refusez. Aucun pion danger n’est ajouté.',
    es: 'Cambia una de tus cartas por una de ellas, o recházalas. No se añade ninguna ficha de peligro.',
  },
  'vs.guide.stealth-check': {
    en: 'Stealth check for {name}',
    fr: 'Test de furtivité pour {name}',
    es: 'Prueba de sigilo de {name}',
  },
  'vs.guide.roll-check': {
    en: 'Roll {count, plural, one {# die} other {# dice}}. Any {failsOn, plural, =1 {1} =2 {1 or 2} other {# or less}} gives the commando away.',
    fr: 'Lancez {count, plural, one {# dé} other {# dés}}. Tout résultat de {failsOn, plural, =1 {1} =2 {1 ou 2} other {# ou moins}} trahit le commando.',
    es: 'Tira {count, plural, one {# dado} other {# dados}}. Cualquier {failsOn, plural, =1 {1} =2 {1 o 2} other {# o menos}} delata al comando.',
  },
  'vs.guide.jam': {
    en: 'Jam check for {name}',
    fr: 'Test d’enrayement pour {name}',
    es: 'Prueba de encasquillamiento de {name}',
  },
  'vs.guide.flee': { en: 'A Flee token appears', fr: 'Un pion Fuite apparaît', es: 'Aparece una ficha de Huida' },
  'vs.guide.flee-how': {
    en: 'Enemies on its tile flee, each leaving an equipment token. Then discard the Flee token.',
    fr: 'Les ennemis de sa tuile fuient, en laissant chacun un pion équipement. Défaussez-le ensuite.',
    es: 'Los enemigos de su loseta huyen, y cada uno deja una ficha de equipo. Después, descarta la de Huida.',
  },

  'vs.assumed.stages': {
    en: '{name} is assumed to have {count, plural, one {# terrain} other {# terrains}}.',
    fr: '{name} : on suppose {count, plural, one {# terrain} other {# terrains}}.',
    es: 'Se supone que {name} tiene {count, plural, one {# terreno} other {# terrenos}}.',
  },
  'vs.assumed.xp-card': {
    en: '{card} has no name yet.',
    fr: '{card} n’a pas encore de nom.',
    es: '{card} aún no tiene nombre.',
  },
  'vs.assumed.medal-card': {
    en: 'The XP card of the {medal} has no name yet, so it cannot be drawn here.',
    fr: 'La carte XP de la médaille {medal} n’a pas encore de nom, et ne peut donc pas être tirée ici.',
    es: 'La carta de XP de la medalla {medal} aún no tiene nombre, así que no se puede robar aquí.',
  },
  'vs.assumed.layout': {
    en: '{terrain} is assumed to have {objectives, plural, one {# objective} other {# objectives}} and {entrances, plural, one {# enemy entrance} other {# enemy entrances}}.',
    fr: '{terrain} : on suppose {objectives, plural, one {# objectif} other {# objectifs}} et {entrances, plural, one {# entrée ennemie} other {# entrées ennemies}}.',
    es: 'Se supone que {terrain} tiene {objectives, plural, one {# objetivo} other {# objetivos}} y {entrances, plural, one {# entrada enemiga} other {# entradas enemigas}}.',
  },
  'vs.assumed.kit': {
    en: '{name} is assumed to start with a noisy weapon and nothing else.',
    fr: '{name} : on suppose une arme bruyante au départ, et rien d’autre.',
    es: 'Se supone que {name} empieza con un arma ruidosa y nada más.',
  },
  'vs.assumed.counts': {
    en: 'Some values are assumed: {group}.',
    fr: 'Certaines valeurs sont supposées : {group}.',
    es: 'Algunos valores son supuestos: {group}.',
  },
} satisfies Catalog;
