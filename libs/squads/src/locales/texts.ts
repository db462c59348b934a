import type { Catalog } from '@debrief/game';

export const texts = {
  'access.no-token': {
    en: 'You are not signed in. Open an invitation link, or start a squad.',
    fr: 'Cet appareil n’est pas connecté. Ouvrez un lien d’invitation, ou créez une escouade.',
    es: 'No te has identificado. Abre un enlace de invitación o crea una escuadra.',
  },
  'access.unknown-token': {
    en: 'This server does not know your token. Ask the squad’s owner for a new invitation.',
    fr: 'Ce serveur ne connaît pas votre jeton d’accès. Demandez une nouvelle invitation au responsable de l’escouade.',
    es: 'Este servidor no reconoce tu token de acceso. Pide otra invitación al responsable de la escuadra.',
  },
  'access.revoked': {
    en: 'The owner has removed you from this squad. Ask for a new invitation.',
    fr: 'Le responsable a mis fin à votre accès à cette escouade. Demandez une nouvelle invitation.',
    es: 'El responsable te ha quitado de esta escuadra. Pide otra invitación.',
  },
  'access.signed-out': {
    en: 'This device was signed out. Use your recovery link, or ask the squad’s owner for a link.',
    fr: 'Cet appareil a été déconnecté. Utilisez votre lien de secours, ou demandez un lien au responsable de l’escouade.',
    es: 'Se cerró la sesión de este dispositivo. Usa tu enlace de recuperación o pide un enlace al responsable de la escuadra.',
  },
  'access.other-squad': {
    en: 'That belongs to another squad.',
    fr: 'Cela appartient à une autre escouade.',
    es: 'Eso pertenece a otra escuadra.',
  },
  'access.owner-only': {
    en: 'Only the squad’s owner can do that.',
    fr: 'Seul le responsable de l’escouade peut faire cela.',
    es: 'Solo el responsable de la escuadra puede hacer eso.',
  },
  'token.role-too-low': {
    en: 'This token’s role does not allow that.',
    fr: 'Le rôle de ce jeton d’accès ne le permet pas.',
    es: 'El rol de este token no lo permite.',
  },
  'token.by-script': {
    en: 'A script’s token cannot make another token.',
    fr: 'Le jeton d’accès d’un script ne peut pas en créer un autre.',
    es: 'El token de un script no puede crear otro token.',
  },
  'access.players-only': {
    en: 'You joined as a viewer, so you can look but not change anything.',
    fr: 'Vous avez rejoint l’escouade comme spectateur : vous pouvez regarder, mais rien modifier.',
    es: 'Te uniste como espectador: puedes mirar, pero no cambiar nada.',
  },

  'squad.other-name': {
    en: 'That is not the squad’s name, so nothing was deleted. Type it exactly as it is shown.',
    fr: 'Ce n’est pas le nom de l’escouade : rien n’a été supprimé. Saisissez-le exactement comme il est affiché.',
    es: 'Ese no es el nombre de la escuadra, así que no se ha eliminado nada. Escríbelo tal como aparece.',
  },
  'squad.moved': {
    en: 'This squad has moved to {to}. Here it can only be read.',
    fr: 'Cette escouade a déménagé : {to}. Ici, elle peut seulement être consultée.',
    es: 'Esta escuadra se ha mudado a {to}. Aquí solo se puede consultar.',
  },
  'squad.unknown': {
    en: 'There is no such squad here.',
    fr: 'Cette escouade n’existe pas ici.',
    es: 'Esa escuadra no existe aquí.',
  },
  'squad.guessable-command-id': {
    en: 'Use a random commandId of {length} characters or more here: whoever guesses it gets your token.',
    fr: 'Utilisez ici un commandId aléatoire d’au moins {length} caractères : quiconque le devine obtient votre jeton d’accès.',
    es: 'Usa aquí un commandId aleatorio de {length} caracteres o más: quien lo adivine obtendrá tu token de acceso.',
  },

  'invitation.no-owner': {
    en: 'An invitation cannot make an owner. Invite a player, and then change their role.',
    fr: 'Une invitation ne peut pas créer de responsable. Invitez un joueur, puis changez son rôle.',
    es: 'Una invitación no puede crear un responsable. Invita a un jugador y luego cambia su rol.',
  },
  'invitation.unknown': {
    en: 'This invitation is not known here. Check that the link is complete.',
    fr: 'Cette invitation est inconnue ici. Vérifiez que le lien est complet.',
    es: 'Aquí no consta esta invitación. Comprueba que el enlace esté completo.',
  },
  'invitation.unknown-code': {
    en: 'This code is not known here. Check each character, and that this is the squad’s server.',
    fr: 'Ce code est inconnu ici. Vérifiez chaque caractère, et qu’il s’agit bien du serveur de l’escouade.',
    es: 'Aquí no consta este código. Revisa cada carácter y comprueba que este sea el servidor de la escuadra.',
  },
  'invitation.closed': {
    en: 'This invitation has expired, or was used or withdrawn. Ask for a new one.',
    fr: 'Cette invitation a expiré, a déjà servi ou a été révoquée. Demandez-en une nouvelle.',
    es: 'Esta invitación ha caducado, ya se usó o se revocó. Pide otra.',
  },
  'invitation.not-open': {
    en: 'The squad has no such open invitation.',
    fr: 'Cette invitation ne fait pas partie des invitations en cours de l’escouade.',
    es: 'Esa invitación no está entre las invitaciones abiertas de la escuadra.',
  },
  'invitation.name-needed': {
    en: 'Give your name, so that the squad knows who joined.',
    fr: 'Indiquez votre nom, pour que l’escouade sache qui l’a rejointe.',
    es: 'Indica tu nombre, para que la escuadra sepa quién se ha unido.',
  },

  'member.unknown': {
    en: 'The squad has no such member.',
    fr: 'Ce membre ne fait pas partie de l’escouade.',
    es: 'Ese miembro no está en la escuadra.',
  },
  'member.last-owner': {
    en: 'No owner could get into the squad after that. One of them must keep a device that is signed in, or a recovery link.',
    fr: 'Aucun responsable ne pourrait plus accéder à l’escouade. L’un d’eux doit garder un appareil connecté, ou un lien de secours.',
    es: 'Después ningún responsable podría entrar en la escuadra. Alguno debe conservar un dispositivo con sesión iniciada o un enlace de recuperación.',
  },
  'member.only-device': {
    en: 'The squad lives on this device, which must stay signed in as an owner.',
    fr: 'L’escouade réside sur cet appareil, qui doit rester connecté comme responsable.',
    es: 'La escuadra reside en este dispositivo, que debe mantener su sesión como responsable.',
  },
  'member.hand-to-self': {
    en: 'Choose another member to hand the squad over to.',
    fr: 'Choisissez un autre membre à qui confier l’escouade.',
    es: 'Elige a otro miembro para traspasarle la escuadra.',
  },
  'member.merge-with-self': {
    en: 'Choose two different members to merge.',
    fr: 'Choisissez deux membres différents à fusionner.',
    es: 'Elige dos miembros distintos para fusionarlos.',
  },
  'member.no-guest': {
    en: '{name} is the name of a member. Choose that member to forget them.',
    fr: '{name} est le nom d’un membre. Choisissez ce membre pour l’oublier.',
    es: '{name} es el nombre de un miembro. Elige a ese miembro para olvidarlo.',
  },
  'device.unknown': {
    en: 'No such device is signed in to the squad.',
    fr: 'Cet appareil n’est pas connecté à l’escouade.',
    es: 'Ese dispositivo no tiene sesión iniciada en la escuadra.',
  },
  'member.owner-stays': {
    en: 'An owner cannot be removed from the squad. Change their role first.',
    fr: 'Un responsable ne peut pas être retiré de l’escouade. Changez d’abord son rôle.',
    es: 'No se puede quitar a un responsable de la escuadra. Cambia antes su rol.',
  },
  'public-link.not-open': {
    en: 'The squad has no such public link. It may have been revoked already.',
    fr: 'L’escouade n’a pas ce lien public. Il a peut-être déjà été révoqué.',
    es: 'La escuadra no tiene ese enlace público. Puede que ya se haya revocado.',
  },
} satisfies Catalog;
