import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'access.no-token': 'Cet appareil n’est pas connecté. Ouvrez un lien d’invitation, ou créez une escouade.',
  'access.unknown-token':
    'Ce serveur ne connaît pas votre jeton d’accès. Demandez une nouvelle invitation au responsable de l’escouade.',
  'access.revoked': 'Le responsable a mis fin à votre accès à cette escouade. Demandez une nouvelle invitation.',
  'access.other-squad': 'Cela appartient à une autre escouade.',
  'access.owner-only': 'Seul le responsable de l’escouade peut faire cela.',
  'access.players-only': 'Vous avez rejoint l’escouade comme spectateur : vous pouvez regarder, mais rien modifier.',
  'squad.unknown': 'Cette escouade n’existe pas sur ce serveur.',
  'squad.guessable-command-id':
    'Utilisez ici un commandId aléatoire d’au moins {length} caractères : quiconque le devine obtient votre jeton d’accès.',
  'invitation.one-owner': 'Une escouade n’a qu’un responsable. Invitez un joueur ou un spectateur.',
  'invitation.unknown': 'Cette invitation est inconnue ici. Vérifiez que le lien est complet.',
  'invitation.closed': 'Cette invitation a expiré, a déjà servi ou a été révoquée. Demandez-en une nouvelle.',
  'invitation.not-open': 'Cette invitation ne fait pas partie des invitations en cours de l’escouade.',
  'invitation.name-needed': 'Indiquez votre nom, pour que l’escouade sache qui l’a rejointe.',
  'member.unknown': 'Ce membre ne fait pas partie de l’escouade.',
  'member.owner-stays': 'Le responsable ne peut pas être retiré de l’escouade.',
};
