import type { Catalog } from '@debrief/game';

export const texts = {
  'campaign.unknown': {
    en: 'There is no such game here.',
    fr: 'Cette partie n’existe pas ici.',
    es: 'Esa partida no existe aquí.',
  },
  'feed.malformed-cursor': {
    en: '“after” takes a cursor that this subscription gave.',
    fr: '« after » attend un curseur fourni par cet abonnement.',
    es: '«after» necesita un cursor dado por esta suscripción.',
  },
  'feed.unknown-cursor': {
    en: 'That cursor is not in this squad’s history, which may have been restored or repaired since. Start again without it.',
    fr: 'Ce curseur n’est pas dans l’historique de cette escouade, qui a pu être restauré ou réparé depuis. Recommencez sans lui.',
    es: 'Ese cursor no está en el historial de esta escuadra, que puede haberse restaurado o reparado. Vuelve a empezar sin él.',
  },
  'campaign.stale': {
    en: 'The game has moved on since you last saw it, so this was not saved. Check it and try again.',
    fr: 'La partie a avancé entre-temps, et ceci n’a pas été enregistré. Vérifiez où elle en est, puis réessayez.',
    es: 'La partida ha avanzado desde la última vez que la viste, así que esto no se ha guardado. Revísala y vuelve a intentarlo.',
  },
  'campaign.offline-draw': {
    en: 'Debrief cannot draw a card or roll a die without the server. Use the real ones, or wait for the network.',
    fr: 'Sans le serveur, Debrief ne peut ni piocher ni lancer les dés. Utilisez les vrais, ou attendez le réseau.',
    es: 'Sin el servidor, Debrief no puede robar cartas ni tirar dados. Usa los de verdad o espera a que vuelva la red.',
  },
  'campaign.archived': {
    en: 'This game is archived. Restore it to play on.',
    fr: 'Cette partie est archivée. Restaurez-la pour continuer à jouer.',
    es: 'Esta partida está archivada. Restáurala para seguir jugando.',
  },
  'campaign.discarded': {
    en: 'This game is discarded. Restore it first.',
    fr: 'Cette partie est écartée. Restaurez-la d’abord.',
    es: 'Esta partida está descartada. Restáurala primero.',
  },
  'campaign.other-game': {
    en: 'This is not a game of {game}.',
    fr: 'Ce n’est pas une partie de {game}.',
    es: 'Esta no es una partida de {game}.',
  },
  'campaign.damaged': {
    en: 'This campaign’s log is damaged at entry {moment}. What came before can be read, but play cannot go on until it is repaired from a backup.',
    fr: 'Le journal de cette campagne est endommagé au coup {moment}. Ce qui précède reste lisible, mais la partie ne pourra reprendre que lorsqu’il aura été réparé à partir d’une sauvegarde.',
    es: 'El registro de esta campaña está dañado en el apunte {moment}. Lo anterior se puede leer, pero no se podrá seguir jugando hasta que se repare desde una copia de seguridad.',
  },

  'details.no-such-play': {
    en: 'This game has no terrain or mission {span} that has begun.',
    fr: 'Cette partie n’a pas de terrain ni de mission {span} qui ait commencé.',
    es: 'Esta partida no tiene un terreno o misión {span} que haya empezado.',
  },
  'details.future': {
    en: '{date} is still to come. Give the day on which you played.',
    fr: 'Le {date} est encore à venir. Indiquez le jour où vous avez joué.',
    es: 'El {date} aún no ha llegado. Indica el día en que se jugó.',
  },
  'details.character': {
    en: 'The character “{character}” did not take part.{count, plural, =0 {} other { These did: {cast}.}}',
    fr: 'Le personnage « {character} » n’a pas participé.{count, plural, =0 {} other { Ont participé : {cast}.}}',
    es: 'El personaje «{character}» no participó.{count, plural, =0 {} other { Participaron: {cast}.}}',
  },

  'timeline.no-such-moment': {
    en: 'This game has no entry {number}.',
    fr: 'Cette partie n’a pas de coup {number}.',
    es: 'Esta partida no tiene un apunte {number}.',
  },
  'timeline.not-the-head': {
    en: 'Entry {number} is not the latest: it was already undone, or someone has played since.',
    fr: 'Le coup {number} n’est pas le dernier : il a déjà été annulé, ou quelqu’un a joué depuis.',
    es: 'El apunte {number} no es el último: ya se deshizo, o alguien ha jugado después.',
  },
  'timeline.first-moment': {
    en: 'The set-up cannot be undone. Discard this game and set up another.',
    fr: 'La mise en place ne peut pas être annulée. Écartez cette partie et préparez-en une autre.',
    es: 'La preparación no se puede deshacer. Descarta esta partida y prepara otra.',
  },
  'timeline.nothing-undone': {
    en: 'There is nothing to redo.',
    fr: 'Il n’y a rien à rétablir.',
    es: 'No hay nada que rehacer.',
  },
  'timeline.squad-moved': {
    en: 'The squad’s move cannot be undone: the hidden cards from before it stayed behind.',
    fr: 'Le déménagement de l’escouade ne peut pas être annulé : les cartes cachées d’avant ne l’ont pas suivie.',
    es: 'La mudanza de la escuadra no se puede deshacer: las cartas ocultas de antes se quedaron atrás.',
  },
  'timeline.before-fork': {
    en: 'A what-if cannot go back beyond where it began. Start another what-if of the original, from an earlier entry.',
    fr: 'Une variante ne peut pas remonter avant son début. Créez-en une autre depuis un coup antérieur de l’original.',
    es: 'Una variante no puede retroceder más allá de su inicio. Crea otra desde un apunte anterior de la original.',
  },

  'amendment.empty': {
    en: 'To change the past, make at least one edit.',
    fr: 'Pour retoucher le passé, faites au moins une modification.',
    es: 'Para cambiar el pasado, haz al menos un cambio.',
  },
  'amendment.refused': {
    en: 'Entry {number} would be refused, so nothing was changed. {reason}',
    fr: 'Le coup {number} serait refusé : rien n’a été modifié. {reason}',
    es: 'El apunte {number} se rechazaría, así que no se ha cambiado nada. {reason}',
  },
  'amendment.insertion-refused': {
    en: 'The action after entry {number} would be refused, so nothing was changed. {reason}',
    fr: 'L’action après le coup {number} serait refusée : rien n’a été modifié. {reason}',
    es: 'La acción tras el apunte {number} se rechazaría, así que no se ha cambiado nada. {reason}',
  },
  'amendment.blind': {
    en: 'This makes a new draw, and later actions may not fit what comes. Agree to drop those that do not.',
    fr: 'Ceci provoque un nouveau tirage, et des actions suivantes pourraient ne plus convenir. Acceptez de retirer celles qui ne conviendront plus.',
    es: 'Esto provoca un robo nuevo, y puede que algunas acciones posteriores ya no encajen. Acepta descartar las que no encajen.',
  },
  'amendment.overtaken': {
    en: 'Others kept playing while this was being written, so nothing was changed. Try again.',
    fr: 'D’autres ont continué à jouer pendant l’écriture : rien n’a été modifié. Réessayez.',
    es: 'Otros siguieron jugando mientras se escribía, así que no se ha cambiado nada. Vuelve a intentarlo.',
  },
  'amendment.summary': {
    en: 'Changed later: {change}{others, plural, =0 {} one {, and # more change} other {, and # more changes}}',
    fr: 'Retouche : {change}{others, plural, =0 {} one {, et # autre modification} other {, et # autres modifications}}',
    es: 'Cambio posterior: {change}{others, plural, =0 {} one {, y # cambio más} other {, y # cambios más}}',
  },
  'amendment.insert-after': { en: 'inserted “{now}”', fr: 'ajout de « {now} »', es: 'se insertó «{now}»' },
  'amendment.replace': {
    en: 'replaced “{was}” with “{now}”',
    fr: '« {was} » remplacé par « {now} »',
    es: 'se sustituyó «{was}» por «{now}»',
  },
  'amendment.strike': { en: 'removed “{was}”', fr: '« {was} » supprimé', es: 'se eliminó «{was}»' },
  'amendment.override': {
    en: 'kept “{was}” by an override',
    fr: '« {was} » gardé par dérogation',
    es: 'se mantuvo «{was}» como excepción',
  },
  'amendment.dropped': {
    en: 'dropped “{was}”, which no longer fitted',
    fr: '« {was} » retiré, car il ne convenait plus',
    es: 'se descartó «{was}», que ya no encajaba',
  },
  'amendment.not-inserted': {
    en: 'left out an insertion that did not fit the new draw',
    fr: 'insertion écartée, car elle ne convenait pas au nouveau tirage',
    es: 'se descartó una inserción que no encajaba con el robo nuevo',
  },
  'amendment.before-move': {
    en: 'The hidden cards of entry {number} stayed behind when the squad moved here, so only what came after it can be changed.',
    fr: 'Les cartes cachées du coup {number} n’ont pas suivi l’escouade : seul ce qui le suit peut être retouché.',
    es: 'Las cartas ocultas del apunte {number} se quedaron atrás con la mudanza, así que solo se puede cambiar lo que vino después.',
  },
  'amendment.more': { en: 'and {count} more', fr: 'et {count} de plus', es: 'y {count} más' },
  'amendment.note': { en: 'Note: {note}', fr: 'Note : {note}', es: 'Nota: {note}' },

  'fork.began': {
    en: 'Began a what-if, from entry {number} of the original',
    fr: 'Début d’une variante, depuis le coup {number} de l’original',
    es: 'Empezó una variante, desde el apunte {number} de la original',
  },
  'fork.dealt-again': {
    en: 'Hidden cards that Debrief deals were dealt again',
    fr: 'Les cartes cachées que Debrief distribue ont été redistribuées',
    es: 'Las cartas ocultas que reparte Debrief se repartieron de nuevo',
  },

  'filter.subject': {
    en: 'No commando or character is called “{id}”.',
    fr: 'Aucun commando ni personnage ne s’appelle « {id} ».',
    es: 'Ningún comando ni personaje se llama «{id}».',
  },
  'filter.event': {
    en: 'No event is called “{type}”.',
    fr: 'Aucun événement ne s’appelle « {type} ».',
    es: 'Ningún evento se llama «{type}».',
  },

  'certificate.unknown': {
    en: 'There is no such challenge or medal.',
    fr: 'Ce défi ou cette médaille n’existe pas.',
    es: 'No existe ese desafío o esa medalla.',
  },
  'certificate.not-earned': {
    en: 'The squad has not earned that, so there is nothing to certify.',
    fr: 'L’escouade ne l’a pas obtenu : il n’y a rien à certifier.',
    es: 'La escuadra no lo ha conseguido, así que no hay nada que certificar.',
  },

  'import.twice': {
    en: 'A play names {name} twice.',
    fr: 'Une partie nomme deux fois {name}.',
    es: 'Una partida nombra dos veces a {name}.',
  },
  'import.clash': {
    en: 'A play can have only one of {names}.',
    fr: 'Une partie ne peut avoir qu’une option parmi {names}.',
    es: 'Una partida solo puede tener una opción entre {names}.',
  },
  'import.not-imported': {
    en: 'This game did not come from a play log. Correct it with “Change the past”.',
    fr: 'Cette partie ne vient pas d’un journal de parties. Corrigez-la avec « Retoucher le passé ».',
    es: 'Esta partida no viene de un registro de partidas. Corrígela con «Cambiar el pasado».',
  },
  'import.unknown': {
    en: '{game} has no mission, option or character “{id}”.',
    fr: '{game} n’a ni mission, ni option, ni personnage « {id} ».',
    es: '{game} no tiene ninguna misión, opción ni personaje «{id}».',
  },

  'move.dealt-again': {
    en: 'The squad moved here, so hidden cards were dealt again.',
    fr: 'L’escouade est arrivée ici : les cartes cachées ont été redistribuées.',
    es: 'La escuadra se mudó aquí, así que las cartas ocultas se repartieron de nuevo.',
  },
  'certificate.not-finished': {
    en: 'That game is not finished, so there is nothing to show yet.',
    fr: 'Cette partie n’est pas terminée : il n’y a encore rien à montrer.',
    es: 'Esa partida no ha terminado, así que aún no hay nada que mostrar.',
  },
  'certificate.does-not-count': {
    en: 'A what-if or a discarded game counts for nothing, so it cannot be shown.',
    fr: 'Une partie hypothétique ou écartée ne compte pas : elle ne peut pas être montrée.',
    es: 'Una partida hipotética o descartada no cuenta, así que no se puede mostrar.',
  },
  'public-link.closed': {
    en: 'This link shows nothing. It may be mistyped or revoked, or what it showed may no longer count.',
    fr: 'Ce lien ne montre rien. Il est peut-être mal saisi ou révoqué, ou ce qu’il montrait ne compte plus.',
    es: 'Este enlace no muestra nada. Puede estar mal escrito o revocado, o lo que mostraba ya no cuenta.',
  },
  'public-link.needs-server': {
    en: 'A public link needs a server. Send a certificate instead: anyone can check it in their browser.',
    fr: 'Un lien public demande un serveur. Envoyez plutôt un certificat : chacun peut le vérifier dans son navigateur.',
    es: 'Un enlace público necesita un servidor. Envía un certificado: cualquiera puede comprobarlo en su navegador.',
  },
  'public-link.too-many': {
    en: 'A squad can have {most} public links. Revoke one first.',
    fr: 'Une escouade peut avoir {most} liens publics. Révoquez-en un d’abord.',
    es: 'Una escuadra puede tener {most} enlaces públicos. Revoca uno antes.',
  },
} satisfies Catalog;
