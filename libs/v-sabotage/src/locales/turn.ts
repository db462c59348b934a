import type { Catalog } from '@debrief/game';

export const turn = {
  'vs.told.LiveLogBegan': {
    en: 'Began the live log of {terrain}',
    fr: 'Journal en direct lancé : {terrain}',
    es: 'Empezó el registro en directo de {terrain}',
  },
  'vs.told.LiveLogDropped': {
    en: 'Stopped the live log of {terrain}',
    fr: 'Journal en direct arrêté : {terrain}',
    es: 'Se paró el registro en directo de {terrain}',
  },
  'vs.told.TurnBegan': {
    en: 'Turn {turn} began on {terrain}',
    fr: 'Début du tour {turn} sur {terrain}',
    es: 'Empezó el turno {turn} en {terrain}',
  },
  'vs.told.PhaseBegan': { en: '{phase} began', fr: 'Début : {phase}', es: 'Inicio: {phase}' },
  'vs.told.TurnEnded': { en: '{name} ended the turn', fr: '{name} a fini son tour', es: '{name} terminó su turno' },
  'vs.told.BonusGained': {
    en: '{name} {banked, select, true {banked} other {got}} a +1 AP token',
    fr: '{name} a {banked, select, true {mis de côté} other {reçu}} un pion +1 PA',
    es: '{name} {banked, select, true {guardó} other {recibió}} una ficha de +1 PA',
  },
  'vs.told.BonusSpent': {
    en: '{name} spent a +1 AP token',
    fr: '{name} a dépensé un pion +1 PA',
    es: '{name} gastó una ficha de +1 PA',
  },

  'vs.refusal.not-live': {
    en: 'That takes a live log, and this terrain has none.',
    fr: 'Il faut pour cela un journal en direct, et ce terrain n’en a pas.',
    es: 'Eso requiere un registro en directo, y este terreno no lo tiene.',
  },
  'vs.refusal.already-live': {
    en: 'The live log is already running.',
    fr: 'Le journal en direct est déjà lancé.',
    es: 'El registro en directo ya está en marcha.',
  },
  'vs.refusal.too-late-for-live': {
    en: 'A live log starts with a terrain’s first action, and this one is under way. The next can be live.',
    fr: 'Un journal en direct commence à la première action d’un terrain, et celui-ci est entamé. Ce sera possible au suivant.',
    es: 'Un registro en directo empieza con la primera acción de un terreno, y este ya está en marcha. El siguiente sí puede ir en directo.',
  },
  'vs.refusal.out-of-phase': {
    en: 'Commandos act in the commando phase. It is now: {phase}.',
    fr: 'Les commandos agissent pendant leur phase. En ce moment : {phase}.',
    es: 'Los comandos actúan en su fase. Ahora toca: {phase}.',
  },
  'vs.refusal.out-of-turn': {
    en: 'It is not {name}’s turn: {active} has not finished.',
    fr: '{name} doit attendre son tour : {active} n’a pas fini.',
    es: 'No es el turno de {name}: {active} no ha terminado.',
  },
  'vs.refusal.turn-over': {
    en: '{name} has already played this turn.',
    fr: '{name} a déjà joué ce tour-ci.',
    es: '{name} ya ha jugado este turno.',
  },
  'vs.refusal.points': {
    en: 'That costs {cost} AP, and {name} has {left} left.',
    fr: 'Cela coûte {cost} PA, et {name} en a {left}.',
    es: 'Eso cuesta {cost} PA, y {name} tiene {left}.',
  },
  'vs.refusal.critical': {
    en: '{name} is in critical condition, and cannot act.',
    fr: '{name} est en état critique, et ne peut pas agir.',
    es: '{name} está en estado crítico y no puede actuar.',
  },
  'vs.refusal.no-bonus': {
    en: '{name} has no +1 AP token.',
    fr: '{name} n’a pas de pion +1 PA.',
    es: '{name} no tiene fichas de +1 PA.',
  },
  'vs.refusal.bonus-waits': {
    en: 'No +1 AP token may be spent until the reinforcement step is over.',
    fr: 'Aucun pion +1 PA ne se dépense avant la fin de l’étape de renfort.',
    es: 'No se pueden gastar fichas de +1 PA hasta que acabe el paso de refuerzos.',
  },
  'vs.refusal.bonus-forsworn': {
    en: 'You chose to play without spending +1 AP tokens.',
    fr: 'Vous avez choisi de jouer sans dépenser de pion +1 PA.',
    es: 'Elegiste jugar sin gastar fichas de +1 PA.',
  },

  'vs.menu.proceed': { en: 'Continue', fr: 'Continuer', es: 'Continuar' },
  'vs.menu.begin-live': { en: 'Log every action', fr: 'Noter chaque action', es: 'Registrar cada acción' },
  'vs.menu.drop-live': {
    en: 'Stop logging: result only',
    fr: 'Ne plus noter que le résultat',
    es: 'Anotar ya solo el resultado',
  },
  'vs.menu.bank': { en: 'Bank +1 AP', fr: 'Garder +1 PA', es: 'Guardar +1 PA' },
  'vs.menu.spend-bonus': { en: 'Spend +1 AP', fr: 'Dépenser +1 PA', es: 'Gastar +1 PA' },
  'vs.menu.end-turn': { en: 'End turn', fr: 'Fin du tour', es: 'Fin del turno' },

  'vs.option.after-event': {
    en: 'Start the commando phase',
    fr: 'Aux commandos de jouer',
    es: 'Empezar fase de comandos',
  },
  'vs.option.after-commandos': {
    en: 'End the commando phase',
    fr: 'Fin de phase des commandos',
    es: 'Acabar fase de comandos',
  },
  'vs.option.after-reinforcements': {
    en: 'On to enemy movement',
    fr: 'Au déplacement ennemi',
    es: 'Al movimiento enemigo',
  },
  'vs.option.after-movement': { en: 'On to enemy attack', fr: 'À l’attaque ennemie', es: 'Al ataque enemigo' },
  'vs.option.after-attack': { en: 'Next turn', fr: 'Tour suivant', es: 'Siguiente turno' },
} satisfies Catalog;
