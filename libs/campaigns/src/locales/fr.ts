import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'campaign.unknown': 'Cette partie n’existe pas sur ce serveur.',
  'campaign.stale':
    'La partie a avancé entre-temps, et ceci n’a pas été enregistré. Vérifiez où elle en est, puis réessayez.',
  'campaign.archived': 'Cette partie est archivée. Restaurez-la pour continuer à jouer.',
  'campaign.other-game': 'Ce n’est pas une partie de {game}.',
  'timeline.no-such-moment': 'Cette partie n’a pas de moment {number}.',
  'timeline.not-the-head':
    'Le moment {number} n’est pas le dernier : il a déjà été annulé, ou quelqu’un a joué depuis.',
  'timeline.first-moment': 'La mise en place ne peut pas être annulée. Archivez cette partie et préparez-en une autre.',
  'timeline.nothing-undone': 'Il n’y a rien à rétablir.',
  'timeline.squad-moved':
    'L’arrivée de l’escouade sur ce serveur ne peut pas être annulée : les cartes cachées d’avant sont restées sur l’ancien.',
  'timeline.before-fork':
    'Une variante ne peut pas remonter avant son début. Créez-en une autre depuis un moment antérieur de l’original.',
  'amendment.empty': 'Un amendement demande au moins une modification.',
  'amendment.refused': 'Le moment {number} serait refusé : rien n’a été modifié. {reason}',
  'amendment.insertion-refused': 'L’action après le moment {number} serait refusée : rien n’a été modifié. {reason}',
  'amendment.blind':
    'Ceci provoque un nouveau tirage, et des actions suivantes pourraient ne plus convenir. Acceptez de retirer celles qui ne conviendront plus.',
  'amendment.overtaken': 'D’autres ont continué à jouer pendant l’écriture : rien n’a été modifié. Réessayez.',
  'amendment.summary':
    'Amendement : {change}{others, plural, =0 {} one {, et # autre modification} other {, et # autres modifications}}',
  'amendment.insert-after': 'ajout de « {now} »',
  'amendment.replace': '« {was} » remplacé par « {now} »',
  'amendment.strike': '« {was} » rayé',
  'amendment.override': '« {was} » gardé par dérogation',
  'amendment.dropped': '« {was} » retiré, car il ne convenait plus',
  'amendment.not-inserted': 'insertion écartée, car elle ne convenait pas au nouveau tirage',
  'amendment.before-move':
    'Les cartes cachées du moment {number} sont restées sur l’ancien serveur : seul ce qui le suit peut être amendé.',
  'amendment.more': 'et {count} de plus',
  'amendment.note': 'Note : {note}',
  'fork.began': 'Début d’une variante, depuis le moment {number} de l’original',
  'fork.dealt-again': 'Les cartes cachées que Debrief distribue ont été redistribuées',
  'filter.subject': 'Aucun commando ni personnage ne s’appelle « {id} ».',
  'filter.event': 'Aucun événement ne s’appelle « {type} ».',
  'certificate.unknown': 'Ce défi ou cette médaille n’existe pas.',
  'certificate.not-earned': 'L’escouade ne l’a pas obtenu : il n’y a rien à certifier.',
  'import.unknown': '{game} n’a ni mission, ni option, ni personnage « {id} ».',
  'move.dealt-again': 'L’escouade est arrivée sur ce serveur : les cartes cachées ont été redistribuées.',
  'campaign.damaged':
    'Le journal de cette campagne est endommagé au moment {moment}. Ce qui précède reste lisible, mais la partie ne pourra reprendre que lorsque la personne qui gère le serveur l’aura réparé à partir d’une sauvegarde.',
};
