import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'access.no-token': 'No te has identificado. Abre un enlace de invitación o crea una escuadra.',
  'access.unknown-token':
    'Este servidor no reconoce tu token de acceso. Pide otra invitación al responsable de la escuadra.',
  'access.revoked': 'El responsable te ha quitado de esta escuadra. Pide otra invitación.',
  'access.other-squad': 'Eso pertenece a otra escuadra.',
  'access.owner-only': 'Solo el responsable de la escuadra puede hacer eso.',
  'access.players-only': 'Te uniste como espectador: puedes mirar, pero no cambiar nada.',
  'squad.unknown': 'Esa escuadra no existe en este servidor.',
  'squad.guessable-command-id':
    'Usa aquí un commandId aleatorio de {length} caracteres o más: quien lo adivine obtendrá tu token de acceso.',
  'invitation.one-owner': 'Una escuadra solo tiene un responsable. Invita a un jugador o a un espectador.',
  'invitation.unknown': 'Aquí no consta esta invitación. Comprueba que el enlace esté completo.',
  'invitation.closed': 'Esta invitación ha caducado, ya se usó o se revocó. Pide otra.',
  'invitation.not-open': 'Esa invitación no está entre las invitaciones abiertas de la escuadra.',
  'invitation.name-needed': 'Indica tu nombre, para que la escuadra sepa quién se ha unido.',
  'member.unknown': 'Ese miembro no está en la escuadra.',
  'member.owner-stays': 'No se puede quitar al responsable de la escuadra.',
};
