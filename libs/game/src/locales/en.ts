export const en = {
  'claim.unknown': 'There is no challenge called “{id}”.',
  'claim.not-made': 'That challenge is not claimed there, so there is nothing to withdraw.',
  'verdict.proven': 'The log shows it.',
  'verdict.attested': 'Claimed by the squad, and nothing in the log says otherwise.',
  'verdict.refuted': 'The log says otherwise.',
  'verdict.open': 'Claimed, and still in play.',
};
