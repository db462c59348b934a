import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'campaign.unknown': 'Esa partida no existe en este servidor.',
  'campaign.stale':
    'La partida ha avanzado desde la última vez que la viste, así que esto no se ha guardado. Revísala y vuelve a intentarlo.',
  'campaign.archived': 'Esta partida está archivada. Restáurala para seguir jugando.',
  'campaign.other-game': 'Esta no es una partida de {game}.',
  'timeline.no-such-moment': 'Esta partida no tiene un momento {number}.',
  'timeline.not-the-head': 'El momento {number} no es el último: ya se deshizo, o alguien ha jugado después.',
  'timeline.first-moment': 'La preparación no se puede deshacer. Archiva esta partida y prepara otra.',
  'timeline.nothing-undone': 'No hay nada que rehacer.',
  'timeline.squad-moved':
    'La mudanza de la escuadra a este servidor no se puede deshacer: las cartas ocultas de antes se quedaron en el anterior.',
  'timeline.before-fork':
    'Una variante no puede retroceder más allá de su inicio. Crea otra desde un momento anterior de la original.',
  'amendment.empty': 'Una enmienda necesita al menos un cambio.',
  'amendment.refused': 'El momento {number} se rechazaría, así que no se ha cambiado nada. {reason}',
  'amendment.insertion-refused':
    'La acción tras el momento {number} se rechazaría, así que no se ha cambiado nada. {reason}',
  'amendment.blind':
    'Esto provoca un robo nuevo, y puede que algunas acciones posteriores ya no encajen. Acepta descartar las que no encajen.',
  'amendment.overtaken':
    'Otros siguieron jugando mientras se escribía, así que no se ha cambiado nada. Vuelve a intentarlo.',
  'amendment.summary': 'Enmienda: {change}{others, plural, =0 {} one {, y # cambio más} other {, y # cambios más}}',
  'amendment.insert-after': 'se insertó «{now}»',
  'amendment.replace': 'se sustituyó «{was}» por «{now}»',
  'amendment.strike': 'se tachó «{was}»',
  'amendment.override': 'se mantuvo «{was}» como excepción',
  'amendment.dropped': 'se descartó «{was}», que ya no encajaba',
  'amendment.not-inserted': 'se descartó una inserción que no encajaba con el robo nuevo',
  'amendment.before-move':
    'Las cartas ocultas del momento {number} se quedaron en el servidor anterior, así que solo se puede enmendar lo que vino después.',
  'amendment.more': 'y {count} más',
  'amendment.note': 'Nota: {note}',
  'fork.began': 'Empezó una variante, desde el momento {number} de la original',
  'fork.dealt-again': 'Las cartas ocultas que reparte Debrief se repartieron de nuevo',
  'filter.subject': 'Ningún comando ni personaje se llama «{id}».',
  'filter.event': 'Ningún evento se llama «{type}».',
  'certificate.unknown': 'No existe ese desafío o esa medalla.',
  'certificate.not-earned': 'La escuadra no lo ha conseguido, así que no hay nada que certificar.',
  'import.unknown': '{game} no tiene ninguna misión, opción ni personaje «{id}».',
  'move.dealt-again': 'La escuadra se mudó a este servidor, así que las cartas ocultas se repartieron de nuevo.',
  'campaign.damaged':
    'El registro de esta campaña está dañado en el momento {moment}. Lo anterior se puede leer, pero no se podrá seguir jugando hasta que quien gestiona el servidor lo repare desde una copia de seguridad.',
};
