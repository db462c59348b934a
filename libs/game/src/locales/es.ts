import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'claim.unknown': 'No hay ningún desafío llamado «{id}».',
  'claim.not-made': 'Ese desafío no está declarado ahí, así que no hay nada que retirar.',
  'verdict.proven': 'El registro lo muestra.',
  'verdict.attested': 'Declarado por la escuadra, y nada en el registro lo contradice.',
  'verdict.refuted': 'El registro lo contradice.',
  'verdict.open': 'Declarado, y todavía en juego.',
  'verdict.unclaimed': 'Ya no está declarado, y el registro no lo muestra.',
  'verdict.unplayed': 'La jugada que lo decidía ya no cuenta.',
  'caveat.amended':
    'El registro ({span}) se enmendó después, en {count, plural, one {el momento} other {los momentos}} {moments}.',
  'caveat.taken-back':
    '{span}: se vio un robo o una revelación y luego se deshizo, antes {count, plural, one {del momento} other {de los momentos}} {moments}.',

  'paper.name': 'Hoja de papel: {game}',
  'paper.span': 'Antes de Debrief',
  'paper.headline': '{count, plural, one {# marca} other {# marcas}} de antes de Debrief',
  'paper.caveat': 'Se logró antes de Debrief y se copió del papel, así que no hay registro de esa partida.',
  'paper.box': '{name}, {label}',
  'paper.ticked': 'Marcado según el papel: {name}',
  'paper.unticked': 'Desmarcado: {name}',
  'paper.changed':
    'Hoja de papel: {ticked, plural, one {# marcado} other {# marcados}}{unticked, plural, =0 {} one {, # desmarcado} other {, # desmarcados}}',
  'paper.which-box': '«{name}» se logra casilla a casilla. Sus casillas son {boxes}: indica cuál.',
  'paper.no-such-box': '«{name}» no tiene ninguna casilla «{box}».',
  'paper.both': '«{name}» no se puede marcar y desmarcar a la vez.',
  'paper.no-change': 'La hoja de papel ya está así.',
  'paper.not-a-game': 'Esto es una hoja de papel, no una partida. Solo se puede marcar y desmarcar.',
  'paper.a-game': 'Esto es una partida, no una hoja de papel.',

  'amend.off-line':
    'El momento {number} no está en la línea que cuenta, así que no se puede enmendar. Vuelve antes a su rama.',
  'amend.action': 'El cambio del momento {number} lleva una acción si inserta o sustituye, y ninguna en otro caso.',
  'amend.twice': 'El momento {number} se cambia dos veces. Deja solo uno de los dos cambios.',
  'amend.no-action': 'El momento {number} no es una acción, así que no hay nada que cambiar en él.',
  'amend.set-up': 'Una partida empieza por su preparación, que solo puede sustituirse por otra.',
  'amend.dealt-otherwise':
    'Depende de cartas ocultas, que ahora se repartirían de otra forma. Descártalo y vuelve a jugarlo.',

  'difference.aspect': '{subject}, {aspect}: {before} → {after}',
  'difference.standing': '{subject}: {before} → {after}',
  'difference.value': '{value}',
  'difference.absent': 'fuera de juego',
  'difference.none': 'nada',
  'difference.yes': 'sí',
  'difference.no': 'no',

  'kind.set-up': 'Preparación',
  'kind.turn': 'Turnos nuevos',
  'kind.move': 'Movimientos',
  'kind.attack': 'Ataques',
  'kind.wound': 'Heridas y daño',
  'kind.healing': 'Curación',
  'kind.elimination': 'Eliminaciones',
  'kind.stealth': 'Sigilo y alarmas',
  'kind.enemy': 'Enemigos',
  'kind.equipment': 'Equipo',
  'kind.card': 'Cartas y capacidades',
  'kind.draw': 'Eventos y tiradas',
  'kind.objective': 'Objetivos',
  'kind.result': 'Resultados',
  'kind.claim': 'Declaraciones',
  'kind.medal': 'Cartas de medalla',
  'kind.override': 'Excepciones',
  'kind.amendment': 'Enmiendas',
  'caveat.reward-withdrawn': 'Esta partida usó la carta de una medalla que la escuadra ya no tiene: {name}.',
};
