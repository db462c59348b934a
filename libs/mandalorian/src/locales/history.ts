import type { Catalog } from '@debrief/game';

export const history = {
  'ma.caveat.overrides-before': {
    en: 'The table overrode Debrief in {names}.',
    fr: 'La table a fait une dérogation : {names}.',
    es: 'La mesa hizo una excepción: {names}.',
  },

  'ma.piece.table': { en: 'The table', fr: 'La table', es: 'La mesa' },

  'ma.standing.active': { en: 'on the board', fr: 'sur le plateau', es: 'en el tablero' },
  'ma.standing.defeated': { en: 'defeated', fr: 'vaincu', es: 'derrotado' },
  'ma.standing.out-of-action': { en: 'out of action', fr: 'hors de combat', es: 'inutilizado' },
  'ma.standing.in-play': { en: 'in play', fr: 'en jeu', es: 'en juego' },
  'ma.standing.won': { en: 'won', fr: 'gagnée', es: 'ganada' },
  'ma.standing.lost': { en: 'lost', fr: 'perdue', es: 'perdida' },
  'ma.standing.all-down': { en: 'lost by all', fr: 'perdue pour tous', es: 'perdida por todos' },
  'ma.standing.abandoned': { en: 'abandoned', fr: 'abandonnée', es: 'abandonada' },
  'ma.standing.seated': { en: 'seat taken', fr: 'place prise', es: 'puesto ocupado' },
  'ma.standing.free': { en: 'seat free', fr: 'place libre', es: 'puesto libre' },
  'ma.standing.step-action': { en: 'actions', fr: 'actions', es: 'acciones' },
  'ma.standing.step-event': { en: 'event', fr: 'événement', es: 'evento' },
  'ma.standing.step-draw': { en: 'draw', fr: 'pioche', es: 'robo' },
  'ma.standing.step-warlord': { en: 'the Warlord’s', fr: 'celle du Seigneur de guerre', es: 'el del Caudillo' },

  'ma.aspect.damage': { en: 'damage', fr: 'dégâts', es: 'daño' },
  'ma.aspect.planning': { en: 'planning cards', fr: 'cartes Planification', es: 'cartas de Planificación' },
  'ma.aspect.ability': { en: 'ability ready', fr: 'capacité disponible', es: 'capacidad disponible' },
  'ma.aspect.disrupt': { en: 'disrupt tokens', fr: 'pions Perturbation', es: 'fichas de Neutralización' },
  'ma.aspect.total': { en: 'slot total', fr: 'total de l’emplacement', es: 'total del espacio' },
  'ma.aspect.hand': { en: 'cards in hand', fr: 'cartes en main', es: 'cartas en la mano' },
  'ma.aspect.motivation': { en: 'Motivation shown', fr: 'Motivation révélée', es: 'Motivación revelada' },
  'ma.aspect.options': { en: 'played with', fr: 'jouée avec', es: 'jugada con' },
  'ma.aspect.characters': { en: 'characters', fr: 'personnages', es: 'personajes' },
  'ma.aspect.live': { en: 'logged live', fr: 'journal en direct', es: 'registro en directo' },
  'ma.aspect.turn': { en: 'turn', fr: 'tour', es: 'turno' },
  'ma.aspect.current': { en: 'whose turn', fr: 'à qui de jouer', es: 'a quién le toca' },
  'ma.aspect.step': { en: 'step', fr: 'étape', es: 'paso' },
  'ma.aspect.child': { en: 'the Child', fr: 'l’Enfant', es: 'el Niño' },
  'ma.aspect.noted': { en: 'noted', fr: 'noté', es: 'anotado' },
  'ma.aspect.beacon': { en: 'damage on the beacon', fr: 'dégâts de la balise', es: 'daño de la baliza' },
  'ma.aspect.discard': {
    en: 'planning cards discarded',
    fr: 'cartes Planification défaussées',
    es: 'cartas de Planificación descartadas',
  },
} satisfies Catalog;
