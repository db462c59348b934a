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
};
