import type { Catalog } from '@debrief/game';

export const overrides = {
  'vs.told.with-override': { en: '{summary} (override)', fr: '{summary} (dérogation)', es: '{summary} (excepción)' },
  'vs.told.Overridden': {
    en: 'The table overrode Debrief',
    fr: 'La table a fait une dérogation',
    es: 'La mesa hizo una excepción',
  },
  'vs.told.overridden-with-note': {
    en: 'The table overrode Debrief: {note}',
    fr: 'La table a fait une dérogation : {note}',
    es: 'La mesa hizo una excepción: {note}',
  },
  'vs.told.slip.wound': {
    en: '{name} was not wounded: it was a slip',
    fr: '{name} n’a pas reçu de blessure : erreur de saisie',
    es: '{name} no sufrió esa herida: se anotó por error',
  },
  'vs.told.slip.sighting': {
    en: '{name} was not seen: it was a slip',
    fr: 'Personne n’a repéré {name} : erreur de saisie',
    es: 'Nadie descubrió a {name}: se anotó por error',
  },
  'vs.told.slip.dog': {
    en: '{name} was not seen by a dog: it was a slip',
    fr: 'Aucun chien n’a repéré {name} : erreur de saisie',
    es: 'Ningún perro descubrió a {name}: se anotó por error',
  },
  'vs.told.slip.alarm': {
    en: 'The alarm was not raised: it was a slip',
    fr: 'L’alarme ne s’est pas déclenchée : erreur de saisie',
    es: 'La alarma no se activó: se anotó por error',
  },
  'vs.told.set.wounds': {
    en: '{name} has {count, plural, one {# wound} other {# wounds}}',
    fr: '{name} a {count, plural, one {# blessure} other {# blessures}}',
    es: '{name} tiene {count, plural, one {# herida} other {# heridas}}',
  },
  'vs.told.set.bonusTokens': {
    en: '{name} has {count, plural, one {# +1 AP token} other {# +1 AP tokens}}',
    fr: '{name} a {count, plural, one {# pion +1 PA} other {# pions +1 PA}}',
    es: '{name} tiene {count, plural, one {# ficha de +1 PA} other {# fichas de +1 PA}}',
  },
  'vs.told.set.actionPoints': { en: '{name} has {count} AP', fr: '{name} a {count} PA', es: '{name} tiene {count} PA' },
  'vs.told.set.objectivesDone': {
    en: '{count, plural, one {# objective is} other {# objectives are}} done',
    fr: '{count, plural, one {# objectif accompli} other {# objectifs accomplis}}',
    es: '{count, plural, one {# objetivo cumplido} other {# objetivos cumplidos}}',
  },
  'vs.told.set.entrances': {
    en: '{count, plural, one {# enemy entrance is} other {# enemy entrances are}} open',
    fr: '{count, plural, one {# entrée ennemie ouverte} other {# entrées ennemies ouvertes}}',
    es: '{count, plural, one {# entrada enemiga abierta} other {# entradas enemigas abiertas}}',
  },
  'vs.told.set.armedTnt': {
    en: '{count, plural, one {# TNT charge is} other {# TNT charges are}} armed',
    fr: '{count, plural, one {# charge de TNT amorcée} other {# charges de TNT amorcées}}',
    es: '{count, plural, one {# carga de TNT armada} other {# cargas de TNT armadas}}',
  },
  'vs.told.set.turn': { en: 'It is turn {count}', fr: 'C’est le tour {count}', es: 'Es el turno {count}' },
  'vs.told.set.dangerTokens': {
    en: '{count, plural, one {# danger token is} other {# danger tokens are}} face down in the reserve',
    fr: '{count, plural, one {# pion danger} other {# pions danger}} face cachée dans la réserve',
    es: '{count, plural, one {# ficha de peligro} other {# fichas de peligro}} boca abajo en la reserva',
  },
  'vs.told.set.luckTokens': {
    en: '{count, plural, one {# luck token is} other {# luck tokens are}} face down in the reserve',
    fr: '{count, plural, one {# pion chance} other {# pions chance}} face cachée dans la réserve',
    es: '{count, plural, one {# ficha de suerte} other {# fichas de suerte}} boca abajo en la reserva',
  },

  'vs.refusal.which-commando': {
    en: 'Say which commando to correct.',
    fr: 'Indiquez quel commando corriger.',
    es: 'Indica qué comando hay que corregir.',
  },
  'vs.refusal.override-twice': {
    en: 'An override holds an ordinary action, not another override.',
    fr: 'Une dérogation porte sur une action ordinaire, pas sur une autre dérogation.',
    es: 'Una excepción contiene una acción normal, no otra excepción.',
  },
  'vs.refusal.not-a-count': {
    en: 'Give a whole number, {least} or more.',
    fr: 'Indiquez un nombre entier, {least} ou plus.',
    es: 'Indica un número entero, {least} o más.',
  },
  'vs.refusal.no-xp-mode': {
    en: 'XP cards take XP mode, which is not in this game.',
    fr: 'Les cartes XP demandent le mode XP, absent de cette partie.',
    es: 'Las cartas de XP requieren el modo XP, que no está en esta partida.',
  },
  'vs.refusal.stays-face-up': {
    en: '{card} is a blue card, and is never turned face down.',
    fr: '{card} est une carte bleue, et ne se retourne jamais face cachée.',
    es: '{card} es una carta azul y nunca se pone boca abajo.',
  },
  'vs.refusal.no-change': {
    en: 'That would change nothing.',
    fr: 'Cela ne changerait rien.',
    es: 'Eso no cambiaría nada.',
  },
  'vs.refusal.no-slip': {
    en: 'Only a wound, a sighting, an alarm or an item that this correction takes back can be a slip.',
    fr: 'Seuls une blessure, un repérage, une alarme ou un objet que cette correction retire peuvent être une erreur de saisie.',
    es: 'Solo una herida, un avistamiento, una alarma o un objeto que esta corrección retira pueden ser un error al anotar.',
  },
  'vs.refusal.too-many-wounds': {
    en: 'A commando takes {most} wounds at most.',
    fr: 'Un commando subit {most} blessures au plus.',
    es: 'Un comando sufre {most} heridas como máximo.',
  },
  'vs.refusal.too-many-tokens': {
    en: 'Only {most} of the {pile, select, danger {danger} other {luck}} tokens can still be face down.',
    fr: 'Pions {pile, select, danger {danger} other {chance}} encore face cachée : {most} seulement.',
    es: 'Fichas de {pile, select, danger {peligro} other {suerte}} que siguen boca abajo: solo {most}.',
  },
} satisfies Catalog;
