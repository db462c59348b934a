import type { Catalog } from '@debrief/game';

export const setUp = {
  'vs.told.set-up': { en: 'Set up {title}', fr: 'Mise en place : {title}', es: 'Preparación: {title}' },
  'vs.told.team': { en: 'Team: {names}', fr: 'Équipe : {names}', es: 'Equipo: {names}' },
  'vs.told.options': { en: 'Played with: {labels}', fr: 'Options de jeu : {labels}', es: 'Se juega con: {labels}' },

  'vs.refusal.already-set-up': {
    en: 'This game is already set up.',
    fr: 'Cette partie est déjà mise en place.',
    es: 'Esta partida ya está preparada.',
  },
  'vs.refusal.terrain-or-operation': {
    en: 'Play a lone terrain or operations, not both.',
    fr: 'Jouez un terrain seul ou des opérations, pas les deux.',
    es: 'Juega un terreno suelto u operaciones, no ambas cosas.',
  },
  'vs.refusal.nothing-to-play': {
    en: 'Choose a terrain or an operation.',
    fr: 'Choisissez un terrain ou une opération.',
    es: 'Elige un terreno o una operación.',
  },
  'vs.refusal.wolf-needs-xp': {
    en: 'Lone Wolf is always played with XP mode.',
    fr: 'Le mode Loup Solitaire ne va pas sans le mode XP.',
    es: 'Lobo Solitario se juega siempre con el modo XP.',
  },
  'vs.refusal.needs-campaign-mode': {
    en: 'Chaining operations takes Campaign mode.',
    fr: 'Il faut le mode Campagne pour enchaîner des opérations.',
    es: 'Para encadenar operaciones hace falta el modo Campaña.',
  },
  'vs.refusal.campaign-length': {
    en: 'A campaign has at least 2 operations.',
    fr: 'Une campagne compte au moins 2 opérations.',
    es: 'Una campaña tiene al menos 2 operaciones.',
  },
  'vs.refusal.operation-twice': {
    en: '{name} is already in this campaign.',
    fr: '{name} figure déjà dans cette campagne.',
    es: '{name} ya está en esta campaña.',
  },
  'vs.refusal.headcount': {
    en: 'A campaign’s operations are all for the same number of commandos: {name} is for {count}, and {other} for {otherCount}.',
    fr: 'Une campagne garde le même nombre de commandos d’une opération à l’autre : {name} en prévoit {count}, et {other} {otherCount}.',
    es: 'Todas las operaciones de una campaña son para el mismo número de comandos: {name} es para {count}, y {other} para {otherCount}.',
  },
  'vs.refusal.not-owned': {
    en: 'Your squad does not own {box}.',
    fr: 'Votre escouade ne possède pas {box}.',
    es: 'Tu escuadra no tiene {box}.',
  },
  'vs.refusal.two-expansions': {
    en: 'A campaign takes operations from Résistance or from Secret Weapons, not from both.',
    fr: 'Une campagne prend des opérations de Résistance ou de Secret Weapons, pas des deux.',
    es: 'Una campaña admite operaciones de Résistance o de Secret Weapons, no de ambas.',
  },
  'vs.refusal.brings-expansion': {
    en: '{name} brings {box} into the whole game.',
    fr: '{name} impose {box} pour toute la partie.',
    es: '{name} incorpora {box} a toda la partida.',
  },
  'vs.refusal.gander-alone': {
    en: 'Gander does not count as a commando. Choose one to go with him.',
    fr: 'Gander n’est pas un commando. Choisissez-en un pour l’accompagner.',
    es: 'Gander no cuenta como comando. Elige uno que lo acompañe.',
  },
  'vs.refusal.ss-tokens': {
    en: 'The box has only {most} SS tokens.',
    fr: 'La boîte ne contient que {most} pions SS.',
    es: 'La caja solo tiene {most} fichas SS.',
  },

  'vs.notice.headcount': {
    en: 'This is meant for {count, plural, one {# commando} other {# commandos}}, and you chose {chosen}.',
    fr: 'C’est prévu pour {count, plural, one {# commando} other {# commandos}}, et vous en avez choisi {chosen}.',
    es: 'Está pensado para {count, plural, one {# comando} other {# comandos}}, y has elegido {chosen}.',
  },
  'vs.notice.wolf-assumed': {
    en: 'The Lone Wolf’s allowance depends on the number of commandos on the card. Debrief assumes {count}: check it.',
    fr: 'La dotation du Loup Solitaire dépend du nombre de commandos inscrit sur la carte. Debrief en suppose {count} : vérifiez.',
    es: 'La dotación del Lobo Solitario depende del número de comandos de la carta. Debrief supone {count}: compruébalo.',
  },
  'vs.notice.assumed-headcount': {
    en: 'Debrief assumes that it is meant for {count, plural, one {# commando} other {# commandos}}: check the card.',
    fr: 'Debrief suppose que c’est prévu pour {count, plural, one {# commando} other {# commandos}} : vérifiez sur la carte.',
    es: 'Debrief supone que es para {count, plural, one {# comando} other {# comandos}}: compruébalo en la carta.',
  },
  'vs.notice.assumed-terrains': {
    en: 'The number of terrains is assumed for {names}. Check it against the cards before you start.',
    fr: 'Le nombre de terrains est supposé pour {names}. Vérifiez-le sur les cartes avant de commencer.',
    es: 'El número de terrenos de {names} es supuesto. Compruébalo en las cartas antes de empezar.',
  },
  'vs.notice.three-dangers': {
    en: 'The three danger tokens need an operation of 4 terrains or more, so they are left out.',
    fr: 'Les trois pions danger demandent une opération de 4 terrains ou plus : ils sont donc laissés de côté.',
    es: 'Las tres fichas de peligro requieren una operación de 4 terrenos o más, así que se quedan fuera.',
  },
} satisfies Catalog;
