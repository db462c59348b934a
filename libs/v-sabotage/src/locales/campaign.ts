import type { Catalog } from '@debrief/game';

export const campaign = {
  'vs.told.TerrainBegan': { en: 'Began {terrain}', fr: 'Début : {terrain}', es: 'Empezó {terrain}' },
  'vs.told.TerrainWon': { en: 'Won {terrain}', fr: 'Victoire : {terrain}', es: 'Victoria en {terrain}' },
  'vs.told.TerrainLost': { en: 'Lost {terrain}', fr: 'Défaite : {terrain}', es: 'Derrota en {terrain}' },
  'vs.told.TerrainAbandoned': {
    en: 'Left {terrain} unfinished',
    fr: 'Terrain inachevé : {terrain}',
    es: '{terrain} quedó sin terminar',
  },
  'vs.told.OperationWon': { en: 'Won operation {name}', fr: 'Opération {name} gagnée', es: 'Operación {name} ganada' },
  'vs.told.CampaignWon': { en: 'Won the campaign', fr: 'Campagne gagnée', es: 'Campaña ganada' },
  'vs.told.CampaignLost': { en: 'Lost the campaign', fr: 'Campagne perdue', es: 'Campaña perdida' },
  'vs.told.TokensReturned': {
    en: '{count, plural, one {The played token} other {The # played tokens}} went back into the enemy reserve',
    fr: '{count, plural, one {Le pion joué est retourné} other {Les # pions joués sont retournés}} dans la réserve ennemie',
    es: '{count, plural, one {La ficha jugada volvió} other {Las # fichas jugadas volvieron}} a la reserva enemiga',
  },

  'vs.refusal.no-such-terrain': {
    en: 'This game has no terrain {number}.',
    fr: 'Cette partie n’a pas de terrain {number}.',
    es: 'Esta partida no tiene un terreno {number}.',
  },
  'vs.refusal.which-terrain': {
    en: 'Two terrains are in play. Say which one.',
    fr: 'Deux terrains sont en jeu. Précisez lequel.',
    es: 'Hay dos terrenos en juego. Indica cuál.',
  },
  'vs.refusal.already-won': {
    en: 'This game is already won. Set up another to play on.',
    fr: 'Cette partie est déjà gagnée. Préparez-en une autre pour continuer.',
    es: 'Esta partida ya está ganada. Prepara otra para seguir jugando.',
  },
  'vs.refusal.already-lost': {
    en: 'A lost terrain ended this game. Undo it, or set up another game.',
    fr: 'Un terrain perdu a mis fin à cette partie. Annulez ce résultat, ou préparez une autre partie.',
    es: 'Un terreno perdido puso fin a esta partida. Deshazlo o prepara otra partida.',
  },
  'vs.refusal.terrain-over': {
    en: '{terrain} is already over.',
    fr: '{terrain} a déjà pris fin.',
    es: '{terrain} ya ha terminado.',
  },
  'vs.refusal.terrain-ahead': {
    en: '{terrain} has not begun: the terrains before it must be won first.',
    fr: '{terrain} n’a pas commencé : il faut d’abord gagner les terrains précédents.',
    es: '{terrain} no ha empezado: antes hay que ganar los terrenos anteriores.',
  },
  'vs.refusal.nobody-left': {
    en: 'A terrain is won only if at least one commando leaves it.',
    fr: 'Un terrain n’est gagné que si au moins un commando le quitte.',
    es: 'Un terreno solo se gana si al menos un comando sale de él.',
  },
  'vs.refusal.not-in-play': {
    en: 'That takes {box}, which is not in this game.',
    fr: 'Il faut pour cela {box}, qui n’est pas dans cette partie.',
    es: 'Eso requiere {box}, que no está en esta partida.',
  },
  'vs.refusal.objectives-remain': {
    en: 'This terrain’s objectives are not all done.',
    fr: 'Les objectifs de ce terrain ne sont pas tous accomplis.',
    es: 'Quedan objetivos por cumplir en este terreno.',
  },

  'vs.menu.debrief': { en: 'Enter the result', fr: 'Saisir le résultat', es: 'Anotar el resultado' },
  'vs.menu.end': { en: 'End the terrain', fr: 'Finir le terrain', es: 'Acabar el terreno' },

  'vs.option.won': { en: '{terrain} is won', fr: 'Victoire : {terrain}', es: 'Victoria: {terrain}' },
  'vs.option.call-won': {
    en: 'Won: whoever is still there is eliminated',
    fr: 'Gagné : ceux qui restent sont éliminés',
    es: 'Ganado: quien siga ahí queda eliminado',
  },
  'vs.option.call-lost': {
    en: 'Lost: the game ends',
    fr: 'Perdu : fin de la partie',
    es: 'Perdido: fin de la partida',
  },
  'vs.option.debrief-won': { en: 'Won', fr: 'Gagné', es: 'Ganado' },
  'vs.option.debrief-lost': { en: 'Lost', fr: 'Perdu', es: 'Perdido' },
  'vs.option.on-terrain': { en: '{what} · {terrain}', fr: '{what} · {terrain}', es: '{what} · {terrain}' },
} satisfies Catalog;
