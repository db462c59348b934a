import type { Catalog } from '@debrief/game';

export const reinforcements = {
  'vs.told.ExtraActionGained': {
    en: '{name} has one more action this turn',
    fr: '{name} a une action de plus ce tour-ci',
    es: '{name} tiene una acción más este turno',
  },
  'vs.told.FleeTokenAdded': {
    en: 'A Flee token replaced a Spotted token in the equipment {place, select, reserve {reserve} other {discard}}',
    fr: 'Un pion Fuite a remplacé un pion Repéré dans la {place, select, reserve {réserve} other {défausse}} d’équipement',
    es: 'Una ficha de Huida sustituyó a una de Detectado en {place, select, reserve {la reserva} other {los descartes}} de equipo',
  },
  'vs.told.TokensAdded': {
    en: '{pile, select, danger {{count, plural, one {A danger token} other {# danger tokens}}} other {{count, plural, one {A luck token} other {# luck tokens}}}} went into the enemy reserve, unseen',
    fr: '{count, plural, one {Un pion} other {# pions}} {pile, select, danger {danger} other {chance}} de plus dans la réserve ennemie, face cachée',
    es: '{count, plural, one {Entró una ficha} other {Entraron # fichas}} de {pile, select, danger {peligro} other {suerte}} en la reserva enemiga, boca abajo',
  },
  'vs.told.ReinforcementsCalled': {
    en: 'Reinforcements for {terrain}: {each} at {entrances, plural, one {its entrance} other {each of # entrances}}',
    fr: 'Renforts pour {terrain} : {each} par entrée, sur {entrances, plural, one {# entrée} other {# entrées}}',
    es: 'Refuerzos para {terrain}: {each} por entrada, en {entrances, plural, one {# entrada} other {# entradas}}',
  },
  'vs.told.TokenDrawn': {
    en: 'Drew for entrance {entrance}: {token}',
    fr: 'Tirage pour l’entrée {entrance} : {token}',
    es: 'Robo para la entrada {entrance}: {token}',
  },
  'vs.told.reinforcements-drawn': {
    en: 'Drew the reinforcements',
    fr: 'Tirage des renforts',
    es: 'Robo de los refuerzos',
  },
  'vs.told.token-came': { en: 'Drew: {token}', fr: 'Tirage : {token}', es: 'Robo: {token}' },
  'vs.told.reserve-empty': {
    en: 'The reserve had no enemy left for entrance {entrance}',
    fr: 'La réserve n’avait plus d’ennemi pour l’entrée {entrance}',
    es: 'No quedaban enemigos en la reserva para la entrada {entrance}',
  },
  'vs.told.ReinforcementsPlaced': { en: 'Placed the reinforcements', fr: 'Renforts placés', es: 'Refuerzos colocados' },
  'vs.told.ReinforcementsEnded': {
    en: 'The reinforcement step is over',
    fr: 'L’étape de renfort est terminée',
    es: 'Terminó el paso de refuerzos',
  },
  'vs.told.TokenPlayed': { en: 'Played {token}', fr: 'Pion joué : {token}', es: 'Ficha jugada: {token}' },
  'vs.told.JamChecked': {
    en: '{name}’s weapon {jammed, select, true {jammed} other {held}}{rolled, plural, =0 {} other { ({faces})}}',
    fr: '{name} : son arme {jammed, select, true {s’est enrayée} other {a tenu}}{rolled, plural, =0 {} other { ({faces})}}',
    es: 'El arma de {name} {jammed, select, true {se encasquilló} other {aguantó}}{rolled, plural, =0 {} other { ({faces})}}',
  },
  'vs.told.EnemiesWithdrawn': {
    en: '{count, plural, one {# enemy} other {# enemies}} went back to the reserve',
    fr: '{count, plural, one {# ennemi est retourné} other {# ennemis sont retournés}} dans la réserve',
    es: '{count, plural, one {# enemigo volvió} other {# enemigos volvieron}} a la reserva',
  },
  'vs.told.EntranceClosed': {
    en: 'An enemy entrance was removed',
    fr: 'Une entrée ennemie a été retirée',
    es: 'Se retiró una entrada enemiga',
  },

  'vs.refusal.needs-first-aid': {
    en: '{name} is in critical condition, which takes a first aid kit.',
    fr: '{name} est en état critique : il faut une trousse de soins.',
    es: '{name} está en estado crítico: hace falta un botiquín.',
  },
  'vs.refusal.reinforcements-come': {
    en: 'Reinforcements come in their own step, once a turn.',
    fr: 'Les renforts arrivent pendant leur étape, une fois par tour.',
    es: 'Los refuerzos llegan en su propio paso, una vez por turno.',
  },
  'vs.refusal.no-draw-due': {
    en: 'No reinforcement is due now.',
    fr: 'Aucun renfort n’est attendu pour l’instant.',
    es: 'Ahora no toca ningún refuerzo.',
  },
  'vs.refusal.not-in-reserve': {
    en: 'By the log, the enemy reserve holds no {pile, select, danger {danger} other {luck}} token that could be {name}.',
    fr: 'D’après le journal, la réserve ennemie ne contient aucun pion {pile, select, danger {danger} other {chance}} qui puisse être « {name} ».',
    es: 'Según el registro, en la reserva enemiga no hay ninguna ficha de {pile, select, danger {peligro} other {suerte}} que pueda ser «{name}».',
  },
  'vs.refusal.place-first': {
    en: 'Place all the reinforcements first.',
    fr: 'Placez d’abord tous les renforts.',
    es: 'Primero coloca todos los refuerzos.',
  },
  'vs.refusal.effects-wait': {
    en: 'Play the danger and luck tokens that were drawn first.',
    fr: 'Jouez d’abord les pions danger et chance tirés.',
    es: 'Primero juega las fichas de peligro y de suerte robadas.',
  },
  'vs.refusal.token-not-drawn': {
    en: 'No {name} token is waiting to be played.',
    fr: 'Aucun pion « {name} » n’attend d’être joué.',
    es: 'No hay ninguna ficha «{name}» pendiente de jugar.',
  },
  'vs.refusal.withdraw-four': {
    en: 'Withdrawal returns 4 enemies at most.',
    fr: 'Le Repli renvoie 4 ennemis au plus.',
    es: 'La Retirada devuelve 4 enemigos como máximo.',
  },
  'vs.refusal.nobody-visible': {
    en: 'Nobody is visible, so All Clear only stops the alarm.',
    fr: 'Personne n’est visible : la Fin d’alerte ne fait qu’éteindre l’alarme.',
    es: 'Nadie es visible, así que «Todo despejado» solo detiene la alarma.',
  },
  'vs.refusal.choose-benefit': {
    en: 'Choose a commando, and either {own, select, heal {one wound less} other {a +1 AP token}} or one more action.',
    fr: 'Choisissez un commando, puis soit {own, select, heal {une blessure de moins} other {un pion +1 PA}}, soit une action de plus.',
    es: 'Elige un comando, y luego {own, select, heal {una herida menos} other {una ficha de +1 PA}} o una acción más.',
  },
  'vs.refusal.choose-weapon': {
    en: 'Choose one of {name}’s enemy weapons.',
    fr: 'Choisissez l’une des armes ennemies que porte {name}.',
    es: 'Elige una de las armas enemigas de {name}.',
  },

  'vs.effect.extra-reinforcements': {
    en: 'Draw one more reinforcement for each entrance, alarm or not.',
    fr: 'Tirez un renfort de plus par entrée, avec ou sans alarme.',
    es: 'Roba un refuerzo más por entrada, haya alarma o no.',
  },
  'vs.effect.early-move': {
    en: 'Move the enemies once now. They move again in their own step.',
    fr: 'Déplacez les ennemis une fois maintenant. Leur étape de déplacement aura lieu quand même.',
    es: 'Mueve a los enemigos una vez ahora. Volverán a moverse en su propio paso.',
  },
  'vs.effect.early-move-officer': {
    en: 'Move the enemies once now, or twice with a German officer on their tile. They move again in their own step.',
    fr: 'Déplacez les ennemis une fois maintenant, ou deux avec un Officier allemand sur leur tuile. Leur étape de déplacement aura lieu quand même.',
    es: 'Mueve a los enemigos una vez ahora, o dos si hay un oficial alemán en su loseta. Volverán a moverse en su propio paso.',
  },
  'vs.effect.new-direction': {
    en: 'If every commando is stealthy when the enemies move, a fresh event card gives the direction.',
    fr: 'Si aucun commando n’est visible quand les ennemis bougent, une nouvelle carte événement donne la direction.',
    es: 'Si todos los comandos son sigilosos cuando se muevan los enemigos, una nueva carta de evento marca la dirección.',
  },
  'vs.effect.new-direction-again': {
    en: 'One was already played this turn, so this one does nothing.',
    fr: 'Un pion identique a déjà été joué ce tour-ci : celui-ci ne fait rien.',
    es: 'Ya se ha jugado una este turno, así que esta no hace nada.',
  },
  'vs.effect.vigilance': {
    en: 'Stealth checks take one more die until the end of the turn.',
    fr: 'Les tests de furtivité prennent un dé de plus pour le reste du tour.',
    es: 'Las pruebas de sigilo llevan un dado más hasta el final del turno.',
  },
  'vs.effect.jam': {
    en: 'Each commando rolls one die for one MP40, StG44 or MG42. On a 1, discard that weapon.',
    fr: 'Un dé par commando, pour une seule arme parmi MP40, StG44 et MG42. Sur un 1, défaussez cette arme.',
    es: 'Cada comando tira un dado por una MP40, StG44 o MG42. Con un 1, descarta esa arma.',
  },
  'vs.effect.second-wind': {
    en: 'One commando loses a -1 AP token, or gets one more action this turn.',
    fr: 'Un commando perd un pion -1 PA, ou gagne une action de plus ce tour-ci.',
    es: 'Un comando pierde una ficha de -1 PA o gana una acción más este turno.',
  },
  'vs.effect.withdrawal': {
    en: 'Return 4 enemies to the reserve: none from your tile, none guarding an objective. They leave nothing.',
    fr: 'Renvoyez 4 ennemis dans la réserve : aucun de votre tuile, aucun qui protège un objectif. Ils ne laissent rien.',
    es: 'Devuelve 4 enemigos a la reserva: ninguno de tu loseta, ninguno que proteja un objetivo. No dejan nada.',
  },
  'vs.effect.all-clear': {
    en: 'If nobody is visible, the alarm stops. Otherwise one commando gets a +1 AP token or one more action.',
    fr: 'Si personne n’est visible, l’alarme s’éteint. Sinon, un pion +1 PA ou une action de plus pour un commando.',
    es: 'Si nadie es visible, la alarma se detiene. Si no, un comando recibe una ficha de +1 PA o una acción más.',
  },
  'vs.effect.closed-entrance': {
    en: 'Remove one enemy entrance for good.',
    fr: 'Supprimez une entrée ennemie pour de bon.',
    es: 'Retira una entrada enemiga para siempre.',
  },
  'vs.effect.sledgehammers': {
    en: 'With fewer than 4 entrances, return every sledgehammer enemy that guards no objective, even behind an entrance.',
    fr: 'À moins de 4 entrées, renvoyez chaque ennemi avec une masse qui ne protège pas d’objectif, même derrière une entrée.',
    es: 'Con menos de 4 entradas, devuelve a todo enemigo con maza que no proteja un objetivo, incluso tras una entrada.',
  },
  'vs.effect.panic': {
    en: 'Swap a Spotted token of the equipment reserve, or else of its discard, for a Flee token.',
    fr: 'Échangez contre un pion Fuite un pion Repéré de la réserve d’équipement, ou à défaut de sa défausse.',
    es: 'Cambia por una ficha de Huida una de Detectado de la reserva de equipo o, si no hay, de sus descartes.',
  },
  'vs.effect.no-panic': {
    en: 'No Flee token can come in, so it does nothing.',
    fr: 'Aucun pion Fuite ne peut entrer en jeu : rien ne se passe.',
    es: 'No puede entrar ninguna ficha de Huida, así que no hace nada.',
  },

  'vs.menu.reinforce': { en: 'Reinforcements', fr: 'Renforts', es: 'Refuerzos' },
  'vs.menu.troop': { en: 'Log one token', fr: 'Noter un pion', es: 'Anotar una ficha' },
  'vs.menu.danger': { en: 'A danger token came', fr: 'Pion danger tiré', es: 'Salió peligro' },
  'vs.menu.luck': { en: 'A luck token came', fr: 'Pion chance tiré', es: 'Salió suerte' },

  'vs.ask.returned': { en: 'Enemies returned', fr: 'Ennemis renvoyés', es: 'Enemigos devueltos' },

  'vs.option.draw': { en: 'Draw the reinforcements', fr: 'Tirer les renforts', es: 'Robar los refuerzos' },
  'vs.option.placed': { en: 'All placed', fr: 'Tous placés', es: 'Todos colocados' },
  'vs.option.done': { en: 'Done', fr: 'Fait', es: 'Hecho' },
  'vs.option.roll-for': { en: 'Roll for the {item}', fr: 'Lancer le dé : {item}', es: 'Tirar el dado: {item}' },
  'vs.option.jammed': {
    en: '{item}: {jammed, select, true {rolled a 1} other {rolled 2 or more}}',
    fr: '{item} : {jammed, select, true {1 au dé} other {2 ou plus au dé}}',
    es: '{item}: {jammed, select, true {salió un 1} other {salió 2 o más}}',
  },
  'vs.option.nobody-visible': { en: 'Nobody is visible', fr: 'Personne n’est visible', es: 'Nadie es visible' },
  'vs.option.benefit': {
    en: '{name}: {benefit, select, heal {one wound less} bonus {a +1 AP token} other {one more action}}',
    fr: '{name} : {benefit, select, heal {une blessure de moins} bonus {un pion +1 PA} other {une action de plus}}',
    es: '{name}: {benefit, select, heal {una herida menos} bonus {una ficha de +1 PA} other {una acción más}}',
  },
} satisfies Catalog;
