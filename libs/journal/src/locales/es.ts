import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'journal.busy': 'Demasiadas personas han actuado a la vez y esto no se ha guardado. Vuelve a intentarlo.',
  'journal.command-id-taken': 'Ese commandId ya se usó para otra orden.',
  'journal.damaged':
    'El registro de esta escuadra está dañado, en la entrada {append} de {stream}. Quien gestiona el servidor puede repararlo desde una copia de seguridad, con debrief import.',
};
