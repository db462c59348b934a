import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'journal.busy': 'Trop de personnes ont agi au même instant, et ceci n’a pas été enregistré. Réessayez.',
  'journal.command-id-taken': 'Ce commandId a déjà servi pour une autre commande.',
  'journal.damaged':
    'Le journal de cette escouade est endommagé, à l’écriture {append} de {stream}. La personne qui gère le serveur peut le réparer à partir d’une sauvegarde, avec debrief import.',
};
