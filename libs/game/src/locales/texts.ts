import type { Catalog } from '../message';

export const texts = {
  'claim.unknown': {
    en: 'There is no challenge called “{id}”.',
    fr: 'Aucun défi ne s’appelle « {id} ».',
    es: 'No hay ningún desafío llamado «{id}».',
  },
  'claim.not-made': {
    en: 'That challenge is not claimed there, so there is nothing to withdraw.',
    fr: 'Ce défi n’y est pas déclaré : il n’y a rien à retirer.',
    es: 'Ese desafío no está declarado ahí, así que no hay nada que retirar.',
  },

  'verdict.proven': { en: 'The log shows it.', fr: 'Le journal le montre.', es: 'El registro lo muestra.' },
  'verdict.attested': {
    en: 'You said so, and nothing in the log says otherwise.',
    fr: 'Vous l’avez déclaré, et rien dans le journal ne le contredit.',
    es: 'Declarado por la escuadra, y nada en el registro lo contradice.',
  },
  'verdict.refuted': {
    en: 'The log says otherwise.',
    fr: 'Le journal le contredit.',
    es: 'El registro lo contradice.',
  },
  'verdict.open': {
    en: 'Claimed, and still in play.',
    fr: 'Déclaré, et encore en jeu.',
    es: 'Declarado, y todavía en juego.',
  },
  'verdict.unclaimed': {
    en: 'It is no longer claimed, and the log does not show it.',
    fr: 'Il n’est plus déclaré, et le journal ne le montre pas.',
    es: 'Ya no está declarado, y el registro no lo muestra.',
  },
  'verdict.unplayed': {
    en: 'The play that decided it no longer counts.',
    fr: 'Le coup qui en décidait ne compte plus.',
    es: 'La jugada que lo decidía ya no cuenta.',
  },

  'caveat.amended': {
    en: 'The log of {span} was changed afterwards, at {count, plural, one {entry} other {entries}} {moments}.',
    fr: 'Le journal ({span}) a été retouché plus tard, {count, plural, one {au coup} other {aux coups}} {moments}.',
    es: 'El registro ({span}) se cambió después, en {count, plural, one {el apunte} other {los apuntes}} {moments}.',
  },
  'caveat.taken-back': {
    en: 'In {span}, a draw or a reveal was seen and then undone, before {count, plural, one {entry} other {entries}} {moments}.',
    fr: '{span} : un tirage ou une révélation a été vu puis annulé, avant {count, plural, one {le coup} other {les coups}} {moments}.',
    es: '{span}: se vio un robo o una revelación y luego se deshizo, antes {count, plural, one {del apunte} other {de los apuntes}} {moments}.',
  },
  'caveat.reward-withdrawn': {
    en: 'This game used a card of a medal that the squad no longer has: {name}.',
    fr: 'Cette partie a utilisé la carte d’une médaille que l’escouade n’a plus : {name}.',
    es: 'Esta partida usó la carta de una medalla que la escuadra ya no tiene: {name}.',
  },
  'caveat.imported': {
    en: 'This result was imported from a play log.',
    fr: 'Ce résultat a été importé d’un journal de parties.',
    es: 'Este resultado se importó de un registro de partidas.',
  },

  'paper.name': { en: 'Paper sheet: {game}', fr: 'Feuille papier : {game}', es: 'Hoja de papel: {game}' },
  'paper.span': { en: 'Before Debrief', fr: 'Avant Debrief', es: 'Antes de Debrief' },
  'paper.headline': {
    en: '{count, plural, one {# tick} other {# ticks}} from before Debrief',
    fr: '{count, plural, one {# coche} other {# coches}} d’avant Debrief',
    es: '{count, plural, one {# marca} other {# marcas}} de antes de Debrief',
  },
  'paper.caveat': {
    en: 'It was earned before Debrief and copied from paper, so there is no log of that game.',
    fr: 'Accompli avant Debrief et recopié du papier : il n’y a aucun journal de cette partie.',
    es: 'Se logró antes de Debrief y se copió del papel, así que no hay registro de esa partida.',
  },
  'paper.box': { en: '{name}, {label}', fr: '{name}, {label}', es: '{name}, {label}' },
  'paper.ticked': {
    en: 'Ticked from paper: {name}',
    fr: 'Coché d’après le papier : {name}',
    es: 'Marcado según el papel: {name}',
  },
  'paper.unticked': { en: 'Unticked: {name}', fr: 'Décoché : {name}', es: 'Desmarcado: {name}' },
  'paper.changed': {
    en: 'Paper sheet: {ticked} ticked{unticked, plural, =0 {} other {, # unticked}}',
    fr: 'Feuille papier : {ticked, plural, one {# coché} other {# cochés}}{unticked, plural, =0 {} one {, # décoché} other {, # décochés}}',
    es: 'Hoja de papel: {ticked, plural, one {# marcado} other {# marcados}}{unticked, plural, =0 {} one {, # desmarcado} other {, # desmarcados}}',
  },
  'paper.which-box': {
    en: '{name} is earned one box at a time. Its boxes are {boxes}: say which.',
    fr: '« {name} » s’accomplit case par case. Ses cases sont {boxes} : précisez laquelle.',
    es: '«{name}» se logra casilla a casilla. Sus casillas son {boxes}: indica cuál.',
  },
  'paper.no-such-box': {
    en: '{name} has no box “{box}”.',
    fr: '« {name} » n’a pas de case « {box} ».',
    es: '«{name}» no tiene ninguna casilla «{box}».',
  },
  'paper.both': {
    en: '{name} cannot be ticked and unticked at once.',
    fr: '« {name} » ne peut pas être coché et décoché à la fois.',
    es: '«{name}» no se puede marcar y desmarcar a la vez.',
  },
  'paper.no-change': {
    en: 'The paper sheet is already like that.',
    fr: 'La feuille papier est déjà ainsi.',
    es: 'La hoja de papel ya está así.',
  },
  'paper.not-a-game': {
    en: 'This is a paper sheet, not a game. It can only be ticked and unticked.',
    fr: 'C’est une feuille papier, pas une partie. On ne peut que la cocher et la décocher.',
    es: 'Esto es una hoja de papel, no una partida. Solo se puede marcar y desmarcar.',
  },
  'paper.a-game': {
    en: 'This is a game, not a paper sheet.',
    fr: 'C’est une partie, pas une feuille papier.',
    es: 'Esto es una partida, no una hoja de papel.',
  },

  'amend.off-line': {
    en: 'Entry {number} is not on the line that counts, so it cannot be changed. Return to its branch first.',
    fr: 'Le coup {number} n’est pas sur la ligne qui compte, et ne peut donc pas être retouché. Revenez d’abord à sa branche.',
    es: 'El apunte {number} no está en la línea que cuenta, así que no se puede cambiar. Vuelve antes a su rama.',
  },
  'amend.action': {
    en: 'The edit of entry {number} takes an action if it inserts or replaces, and none otherwise.',
    fr: 'La modification du coup {number} prend une action si elle insère ou remplace, et aucune sinon.',
    es: 'El cambio del apunte {number} lleva una acción si inserta o sustituye, y ninguna en otro caso.',
  },
  'amend.twice': {
    en: 'Entry {number} is changed twice. Keep one of the two edits.',
    fr: 'Le coup {number} est modifié deux fois. Gardez une seule des deux modifications.',
    es: 'El apunte {number} se cambia dos veces. Deja solo uno de los dos cambios.',
  },
  'amend.no-action': {
    en: 'Entry {number} is no action, so there is nothing in it to change.',
    fr: 'Le coup {number} n’est pas une action : il n’y a rien à y changer.',
    es: 'El apunte {number} no es una acción, así que no hay nada que cambiar en él.',
  },
  'amend.set-up': {
    en: 'A game begins with its set-up, which can only be replaced by another.',
    fr: 'Une partie commence par sa mise en place, qui ne peut être remplacée que par une autre.',
    es: 'Una partida empieza por su preparación, que solo puede sustituirse por otra.',
  },
  'amend.span-gone': {
    en: 'It belongs to a game that would no longer be set up.',
    fr: 'Cela appartient à une partie qui ne serait plus mise en place.',
    es: 'Pertenece a una partida que ya no estaría preparada.',
  },
  'amend.dealt-otherwise': {
    en: 'It rests on hidden cards, which would now be dealt differently. Drop it, and play it again.',
    fr: 'Cela repose sur des cartes cachées, qui seraient désormais distribuées autrement. Retirez-le, puis rejouez-le.',
    es: 'Depende de cartas ocultas, que ahora se repartirían de otra forma. Descártalo y vuelve a jugarlo.',
  },

  'difference.aspect': {
    en: '{subject}, {aspect}: {before} → {after}',
    fr: '{subject}, {aspect} : {before} → {after}',
    es: '{subject}, {aspect}: {before} → {after}',
  },
  'difference.standing': {
    en: '{subject}: {before} → {after}',
    fr: '{subject} : {before} → {after}',
    es: '{subject}: {before} → {after}',
  },
  'difference.value': { en: '{value}', fr: '{value}', es: '{value}' },
  'difference.absent': { en: 'not in play', fr: 'hors jeu', es: 'fuera de juego' },
  'difference.none': { en: 'none', fr: 'rien', es: 'nada' },
  'difference.yes': { en: 'yes', fr: 'oui', es: 'sí' },
  'difference.no': { en: 'no', fr: 'non', es: 'no' },

  'kind.set-up': { en: 'Set-up', fr: 'Mise en place', es: 'Preparación' },
  'kind.turn': { en: 'New turns', fr: 'Nouveaux tours', es: 'Turnos nuevos' },
  'kind.move': { en: 'Moves', fr: 'Déplacements', es: 'Movimientos' },
  'kind.attack': { en: 'Attacks', fr: 'Attaques', es: 'Ataques' },
  'kind.wound': { en: 'Wounds and damage', fr: 'Blessures et dégâts', es: 'Heridas y daño' },
  'kind.healing': { en: 'Healing', fr: 'Soins', es: 'Curación' },
  'kind.elimination': { en: 'Eliminations', fr: 'Éliminations', es: 'Eliminaciones' },
  'kind.stealth': { en: 'Stealth and alarms', fr: 'Furtivité et alarmes', es: 'Sigilo y alarmas' },
  'kind.enemy': { en: 'Enemies', fr: 'Ennemis', es: 'Enemigos' },
  'kind.enemy-down': { en: 'Enemies down', fr: 'Ennemis abattus', es: 'Enemigos caídos' },
  'kind.equipment': { en: 'Equipment', fr: 'Équipement', es: 'Equipo' },
  'kind.card': { en: 'Cards and abilities', fr: 'Cartes et capacités', es: 'Cartas y capacidades' },
  'kind.draw': { en: 'Events and rolls', fr: 'Événements et jets', es: 'Eventos y tiradas' },
  'kind.objective': { en: 'Objectives', fr: 'Objectifs', es: 'Objetivos' },
  'kind.result': { en: 'Results', fr: 'Résultats', es: 'Resultados' },
  'kind.claim': { en: 'Claims', fr: 'Déclarations', es: 'Declaraciones' },
  'kind.medal': { en: 'Medal cards', fr: 'Cartes de médaille', es: 'Cartas de medalla' },
  'kind.override': { en: 'Overrides', fr: 'Dérogations', es: 'Excepciones' },
  'kind.amendment': { en: 'Changes to the past', fr: 'Retouches du passé', es: 'Cambios del pasado' },
  'play.mission-unknown': { en: 'Unknown mission', fr: 'Mission inconnue', es: 'Misión desconocida' },
  'play.result.won': { en: 'won', fr: 'victoire', es: 'victoria' },
  'play.result.lost': { en: 'lost', fr: 'défaite', es: 'derrota' },
  'play.result.abandoned': { en: 'abandoned', fr: 'abandon', es: 'abandono' },
  'play.result.unknown': { en: 'result unknown', fr: 'résultat inconnu', es: 'resultado desconocido' },
  'play.headline': { en: '{mission}: {result}', fr: '{mission} : {result}', es: '{mission}: {result}' },
  'play.with': { en: 'Played with {told}', fr: 'Jouée avec {told}', es: 'Jugada con {told}' },
  'play.incomplete': {
    en: 'This imported play lacks its mission or its result. Complete it first.',
    fr: 'Il manque à cette partie importée sa mission ou son résultat. Complétez-la d’abord.',
    es: 'A esta partida importada le falta la misión o el resultado. Complétala primero.',
  },
} satisfies Catalog;
