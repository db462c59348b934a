import { evolveSquad } from './evolve-squad';
import { newSquad } from './squad';

const invites = (id, role, more = {}) => ({
  type: 'InvitationIssued',
  invitation: { id, role, member: null, madeBy: { member: 'ana', device: '' }, expiresAt: '2100-01-01', ...more },
});
const joins = (member, role, invitation) => ({ type: 'MemberJoined', member, role, invitation, tokenHash: member });
const becomes = (member, role) => ({ type: 'RolesChanged', roles: [{ member, role }] });

/** Ana owns the squad, Ben plays, and Cy watches. */
function after(...events) {
  return [
    { type: 'SquadCreated', member: 'ana', tokenHash: 'ana' },
    invites('to-play', 'player'),
    invites('to-watch', 'viewer'),
    invites('as-cy', 'viewer', { member: 'cy', kind: 'for-another' }),
    invites('recovery', 'owner', { member: 'ana', kind: 'recovery' }),
    joins('ben', 'player', 'to-play'),
    joins('cy', 'viewer', 'to-watch'),
    ...events,
  ].reduce((squad, event) => evolveSquad(squad, event, new Date(0)), newSquad('squad'));
}

test.each([
  ['ben', 'viewer', ['to-watch', 'as-cy', 'recovery']],
  ['ben', 'owner', ['to-play', 'to-watch', 'as-cy', 'recovery']],
  ['cy', 'viewer', ['to-play', 'to-watch', 'as-cy', 'recovery']],
  ['ana', 'player', ['to-play', 'to-watch', 'recovery']],
  ['ana', 'viewer', ['to-watch', 'recovery']],
])('when %s is made a %s, no link of theirs gives more than that role', (member, role, open) => {
  expect(after(becomes(member, role)).invitations.map(({ id }) => id)).toEqual(open);
});

test('a viewer who is handed the squad while they open a player’s invitation stays its owner', () => {
  const promoted = { type: 'MemberPromoted', member: 'cy', role: 'player', invitation: 'to-play' };
  const roles = (...events) => after(...events, promoted).members.map(({ role }) => role);
  expect(roles()).toEqual(['owner', 'player', 'player']);
  expect(roles(becomes('cy', 'owner'), becomes('ana', 'player'))).toEqual(['player', 'player', 'owner']);
});
