export const en = {
  'access.no-token': 'You are not signed in. Open an invitation link, or start a squad.',
  'access.unknown-token': 'This server does not know your token. Ask the squad’s owner for a new invitation.',
  'access.revoked': 'The owner has removed you from this squad. Ask for a new invitation.',
  'access.other-squad': 'That belongs to another squad.',
  'access.owner-only': 'Only the squad’s owner can do that.',
  'access.players-only': 'You joined as a viewer, so you can look but not change anything.',
  'squad.unknown': 'There is no such squad on this server.',
  'squad.guessable-command-id':
    'Use a random commandId of {length} characters or more here: whoever guesses it gets your token.',
  'invitation.one-owner': 'A squad has one owner. Invite a player or a viewer.',
  'invitation.unknown': 'This invitation is not known here. Check that the link is complete.',
  'invitation.closed': 'This invitation has expired, or was used or withdrawn. Ask for a new one.',
  'invitation.not-open': 'The squad has no such open invitation.',
  'invitation.name-needed': 'Give your name, so that the squad knows who joined.',
  'member.unknown': 'The squad has no such member.',
  'member.owner-stays': 'The owner cannot be removed from the squad.',
};
