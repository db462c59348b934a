import type { Catalog } from '@debrief/game';

export const texts = {
  'journal.squad-deleted': {
    en: 'The squad has just been deleted.',
    fr: 'L’escouade vient d’être supprimée.',
    es: 'La escuadra se acaba de eliminar.',
  },
  'journal.busy': {
    en: 'Too many people acted at the same instant, and this was not saved. Try again.',
    fr: 'Trop de personnes ont agi au même instant, et ceci n’a pas été enregistré. Réessayez.',
    es: 'Demasiadas personas han actuado a la vez y esto no se ha guardado. Vuelve a intentarlo.',
  },
  'journal.command-id-taken': {
    en: 'That commandId was already used for a different command.',
    fr: 'Ce commandId a déjà servi pour une autre commande.',
    es: 'Ese commandId ya se usó para otra orden.',
  },
  'journal.damaged': {
    en: 'This squad’s log is damaged, at append {append} of {stream}. It can be repaired from a backup, with debrief import on a server.',
    fr: 'Le journal de cette escouade est endommagé, à l’écriture {append} de {stream}. Il peut être réparé à partir d’une sauvegarde, avec debrief import sur un serveur.',
    es: 'El registro de esta escuadra está dañado, en la entrada {append} de {stream}. Se puede reparar desde una copia de seguridad, con debrief import en un servidor.',
  },
} satisfies Catalog;
