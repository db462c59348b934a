import type { Catalog } from '@debrief/game';

export const recording = {
  'vs.told.KeyMomentsBegan': {
    en: 'Started playing {terrain}',
    fr: 'La partie commence : {terrain}',
    es: 'Empezó la partida en {terrain}',
  },
  'vs.told.LiveLogThinned': {
    en: 'Went over to key moments on {terrain}',
    fr: 'Passage aux moments clés : {terrain}',
    es: 'Se pasó a los momentos clave en {terrain}',
  },
  'vs.told.LogChecked': {
    en: '{complete, select, true {The log of {terrain} is complete} other {The log of {terrain} has gaps}}',
    fr: '{terrain} : {complete, select, true {le journal est complet} other {le journal a des trous}}',
    es: '{complete, select, true {El registro de {terrain} está completo} other {El registro de {terrain} tiene huecos}}',
  },
  'vs.told.turns-skipped': {
    en: 'Not every turn was tapped',
    fr: 'Tous les tours n’ont pas été notés',
    es: 'No se marcaron todos los turnos',
  },
  'vs.told.CarryOverTold': {
    en: 'Noted what the team carries on',
    fr: 'Ce que l’équipe emporte est noté',
    es: 'Se anotó lo que el equipo conserva',
  },
  'vs.refusal.already-key-moments': {
    en: 'Key moments are already being recorded.',
    fr: 'Les moments clés sont déjà en cours d’enregistrement.',
    es: 'Ya se están registrando los momentos clave.',
  },
  'vs.refusal.too-late-for-key-moments': {
    en: 'Key moments start with a terrain’s first action, and this one is under way. They can start on the next.',
    fr: 'Les moments clés commencent à la première action d’un terrain, et celui-ci est entamé. Ce sera possible au suivant.',
    es: 'Los momentos clave empiezan con la primera acción de un terreno, y este ya está en marcha. Pueden empezar en el siguiente.',
  },
  'vs.refusal.not-key-moments': {
    en: 'That is for key moments, and this terrain is not recorded that way.',
    fr: 'Cela sert aux moments clés, et ce terrain n’est pas noté ainsi.',
    es: 'Eso es para los momentos clave, y este terreno no se registra así.',
  },
  'vs.refusal.no-log-to-check': {
    en: 'This terrain was not logged from its start to its end, so there is no log to call complete.',
    fr: 'Ce terrain n’a pas été noté du début à la fin : il n’y a pas de journal à déclarer complet.',
    es: 'Este terreno no se registró de principio a fin, así que no hay registro que dar por completo.',
  },
  'vs.refusal.check-too-early': {
    en: 'Whether the log is complete is asked once the terrain is over.',
    fr: 'On dit si le journal est complet une fois le terrain fini.',
    es: 'Se dice si el registro está completo cuando acaba el terreno.',
  },
  'vs.refusal.already-known': {
    en: '{name}: the log already knows this part of the sheet. If it is wrong, correct it.',
    fr: '{name} : le journal connaît déjà cette partie de la fiche. S’il se trompe, corrigez-le.',
    es: '{name}: el registro ya conoce esta parte de la ficha. Si se equivoca, corrígelo.',
  },
  'vs.refusal.detonate-it': {
    en: 'In a live log, a commando arms the TNT and then detonates it.',
    fr: 'Dans un journal en direct, un commando amorce la TNT puis la fait sauter.',
    es: 'En un registro en directo, un comando arma la TNT y luego la detona.',
  },
  'vs.refusal.alarm-is-on': {
    en: 'The alarm is already on.',
    fr: 'L’alarme est déjà activée.',
    es: 'La alarma ya está activada.',
  },
  'vs.menu.alarm-on': {
    en: 'Something else raised the alarm',
    fr: 'Autre chose a déclenché l’alarme',
    es: 'Otra cosa activó la alarma',
  },
  'vs.menu.begin-key-moments': { en: 'Play', fr: 'Jouer', es: 'Jugar' },
  'vs.menu.thin-live': {
    en: 'Go on with key moments only',
    fr: 'Ne plus noter que les moments clés',
    es: 'Seguir solo con los momentos clave',
  },
  'vs.menu.next-turn': { en: 'Next turn', fr: 'Tour suivant', es: 'Siguiente turno' },
  'vs.menu.heal': { en: 'Heal', fr: 'Soigner', es: 'Curar' },
  'vs.menu.uniform': { en: 'Uniform', fr: 'Uniforme', es: 'Uniforme' },
  'vs.menu.big-kill': { en: 'Big kill', fr: 'Gros coup', es: 'Gran golpe' },
  'vs.menu.first-kill': { en: 'First enemy down', fr: 'Premier ennemi éliminé', es: 'Primer enemigo abatido' },
  'vs.menu.token-came': {
    en: 'A danger or luck token came',
    fr: 'Un pion danger ou chance est sorti',
    es: 'Salió una ficha de peligro o de suerte',
  },
  'vs.ask.kills-at-once': {
    en: 'Enemies eliminated at once',
    fr: 'Ennemis éliminés d’un coup',
    es: 'Enemigos eliminados de golpe',
  },
  'vs.ask.kills-this-turn': {
    en: 'Enemies eliminated this turn',
    fr: 'Ennemis éliminés ce tour-ci',
    es: 'Enemigos eliminados este turno',
  },
  'vs.option.next-turn': {
    en: '{draws, select, true {Draw reinforcements, next turn} other {Next turn}}',
    fr: '{draws, select, true {Tirer les renforts, tour suivant} other {Tour suivant}}',
    es: '{draws, select, true {Robar refuerzos, siguiente turno} other {Siguiente turno}}',
  },
  'vs.option.nest-fired-by': { en: 'MG42 nest: {name}', fr: 'Nid de MG42 : {name}', es: 'Nido de MG42: {name}' },
  'vs.option.debrief-complete': {
    en: 'Won, and the log is complete',
    fr: 'Gagné, et le journal est complet',
    es: 'Ganado, y el registro está completo',
  },
  'vs.guide.turn': { en: 'Turn {turn}', fr: 'Tour {turn}', es: 'Turno {turn}' },
  'vs.guide.key-moments': {
    en: 'Play as usual. Whenever something happens that has a button here, tap it.',
    fr: 'Jouez comme d’habitude. Quand ce qui arrive a un bouton ici, touchez-le.',
    es: 'Juega como siempre. Cuando pase algo que tenga un botón aquí, tócalo.',
  },
  'vs.guide.reinforcements': {
    en: '{several, select, true {{terrain}} other {Enemy phase}}: draw {count, plural, one {# token} other {# tokens}}, {each} per entrance.{assumed, select, true { The {entrances} entrances are a guess: tap Correct if yours differ.} other {}}',
    fr: '{several, select, true {{terrain}} other {Phase ennemie}} : tirez {count, plural, one {# pion} other {# pions}}, {each} par entrée.{assumed, select, true { Les {entrances} entrées sont supposées : touchez Corriger au besoin.} other {}}',
    es: '{several, select, true {{terrain}} other {Fase enemiga}}: roba {count, plural, one {# ficha} other {# fichas}}, {each} por entrada.{assumed, select, true { Las {entrances} entradas son supuestas: toca Corregir si no coinciden.} other {}}',
  },
  'vs.guide.draw-again': {
    en: 'Draw again for that entrance. Once all are placed, apply this and set the token aside:',
    fr: 'Tirez de nouveau pour cette entrée. Une fois tout placé, appliquez ceci et mettez le pion de côté :',
    es: 'Roba otra vez para esa entrada. Con todo colocado, aplica esto y aparta la ficha:',
  },
  'vs.guide.unlogged-cards': {
    en: 'Cards gained on an earlier terrain may be missing here. If someone has no room left, first say what you carry on.',
    fr: 'Des cartes gagnées sur un terrain précédent manquent peut-être ici. Si quelqu’un n’a plus de place, dites d’abord ce que vous emportez.',
    es: 'Aquí pueden faltar cartas ganadas en un terreno anterior. Si alguien ya no tiene sitio, indica antes lo que conserva el equipo.',
  },
  'vs.caveat.thin-log': {
    en: 'The live log holds hardly any moves, and the players have not said that it is complete.',
    fr: 'Le journal en direct ne contient presque aucun déplacement, et les joueurs n’ont pas dit qu’il est complet.',
    es: 'El registro en directo apenas contiene movimientos, y los jugadores no han dicho que esté completo.',
  },
} satisfies Catalog;
