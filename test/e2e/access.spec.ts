import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRequiredArgument } from 'graphql';
import { appends, client, failureOf, rootFields } from './client';
import { storedRecords } from './log';
import { startServer } from './server';
import { newSquad, setup, win } from './squad';

let server, squad, squadId, callers;
beforeAll(async () => {
  server = await startServer();
  await foundSquad();
});
afterAll(() => server.stop());

async function foundSquad() {
  squad = await newSquad(server);
  ({ squadId } = squad);
  callers = {
    nobody: client(server),
    unknown: client(server, 'not-a-token-of-this-server'),
    revoked: await squad.admit('PLAYER'),
    outsider: (await newSquad(server)).owner,
    viewer: await squad.admit('VIEWER'),
    player: await squad.admit('PLAYER'),
    owner: squad.owner,
  };
  await squad.owner.call('revokeMember', { squadId, memberId: callers.revoked.id });
}

const untickedBoxes = ['1', '2', '3', '4'].map((box) => ({ challenge: 'ma.challenge.trust-no-one', box }));

/** A campaign in which there is something to undo and something to redo. */
async function midway(args = {}) {
  const game = await squad.start();
  await game.play(win());
  await game.play(win());
  await game.undo(3);
  return { campaignId: game.id, ...args };
}

/**
 * A root field without a row must serve players if it is a mutation, and else viewers, given just its ids.
 * A row gives the least caller that it serves, and arguments with which it succeeds, and how to take it back if need be.
 */
const rows = {
  games: ['nobody', () => ({})],
  createSquad: ['nobody', () => ({ name: 'Jedburgh' })],
  createDemoSquad: ['nobody', () => ({ commandId: 'one demo for all the callers' })],
  acceptInvitation: ['nobody', async () => ({ code: (await squad.invite('VIEWER')).code, name: 'Odette' })],
  acceptInvitationAsMember: ['outsider', async () => ({ code: (await squad.invite('VIEWER')).code })],
  me: ['outsider', () => ({})],
  squad: ['viewer', () => ({ id: squadId })],
  campaign: ['viewer', async () => ({ id: (await squad.start()).id })],
  previewVSabotage: ['viewer', () => midway({ action: win() })],
  previewVSabotageSetup: ['viewer', () => ({ squadId, setup })],
  inviteDevice: ['viewer', () => ({ squadId })],
  editVSabotageBox: ['player', () => ({ squadId, entry: { expansions: [] } })],
  previewVSabotageBox: ['viewer', () => ({ squadId, entry: { expansions: [] } })],
  previewMandalorianBox: ['viewer', () => ({ squadId, entry: { expansions: [] } })],
  tickPaperSheet: ['player', () => ({ squadId, game: 'MANDALORIAN', tick: [untickedBoxes.pop()] })],
  startVSabotage: ['player', () => ({ squadId, setup })],
  playVSabotage: ['player', () => midway({ action: win() })],
  editMandalorianBox: ['player', () => ({ squadId, entry: { character: { id: 'BURG', health: 6 } } })],
  startMandalorian: ['player', () => ({ squadId, setup: { mission: 'STORY_1' } })],
  previewMandalorianSetup: ['viewer', () => ({ squadId, setup: {} })],
  previewMandalorian: ['viewer', () => onMission({ endMission: { result: 'WON' } })],
  playMandalorian: ['player', () => onMission({ endMission: { result: 'WON' } })],
  importPlays: ['player', () => ({ squadId, plays: [] })],
  correctImportedPlays: ['player', () => ({ squadId, plays: [] })],
  describePlay: ['player', () => midway({ span: 1, details: { minutes: 45 } })],
  renameCampaign: ['player', () => midway({ name: 'Second try' })],
  undo: ['player', () => midway({ moment: 2 })],
  rewind: ['player', () => midway({ to: 1 })],
  previewVSabotageAmendment: ['viewer', () => midway({ edits: [{ how: 'STRIKE', moment: 2 }] })],
  amendVSabotage: ['player', () => midway({ edits: [{ how: 'STRIKE', moment: 2 }] })],
  previewMandalorianAmendment: ['viewer', () => afterSetUp({ endMission: { result: 'WON' } })],
  amendMandalorian: ['player', () => afterSetUp({ endMission: { result: 'WON' } })],
  certifyChallenge: ['viewer', () => decorated({ challenge: 'vs.challenge.tnt' })],
  certifyMedal: ['viewer', () => decorated({ rank: 1 })],
  chooseCounting: ['owner', () => ({ squadId, provenOnly: false })],
  deleteSquad: ['owner', async () => ({ squadId, ...(await squad.read('name')) })],
  markSquadMoved: ['owner', () => ({ squadId, to: null })],
  logCopy: ['outsider', () => ({ ends: '{}' })],
  renameSquad: ['owner', () => ({ squadId, name: 'Section F' })],
  invite: ['owner', () => ({ squadId, role: 'VIEWER' })],
  revokeInvitation: ['owner', async () => ({ squadId, invitationId: (await squad.invite('VIEWER')).invitation.id })],
  revokeMember: ['owner', () => someMember()],
  inviteMember: ['owner', () => someMember()],
  renameMember: ['owner', () => someMember({ name: 'Violette' })],
  changeRole: ['owner', () => someMember({ role: 'PLAYER' })],
  mergeMembers: ['owner', async () => someMember({ intoId: (await squad.admit('VIEWER')).id })],
  forgetPerson: ['owner', () => someMember()],
  handOverSquad: ['owner', () => someMember(), ownerTakesSquadBack],
  signOutDevice: ['owner', someDevice],
  createRecoveryLink: ['viewer', () => ({ squadId })],
};

let lastMember;

async function someMember(args = {}) {
  lastMember = await squad.admit('VIEWER');
  return { squadId, memberId: lastMember.id, ...args };
}

async function ownerTakesSquadBack() {
  await lastMember.call('handOverSquad', { squadId, memberId: (await squad.owner.call('me', {}, 'id')).id });
}

async function someDevice() {
  const { devices } = await (await squad.admit('VIEWER')).call('me', {}, 'devices { id }');
  return { squadId, deviceId: devices[0].id };
}

async function onMission(action) {
  const { id } = await squad.owner.call('startMandalorian', { squadId, setup: { mission: 'STORY_1' } }, 'id');
  return { campaignId: id, action };
}

async function afterSetUp(action) {
  const { campaignId } = await onMission();
  return { campaignId, edits: [{ how: 'INSERT_AFTER', moment: 1, action }] };
}

async function decorated(args) {
  await (await squad.start()).play(win(['tnt', 'no-grenade']));
  return { squadId, ...args };
}

const ladder = ['nobody', 'unknown', 'revoked', 'outsider', 'viewer', 'player', 'owner'];

async function overSocket(caller, field, args) {
  const socket = caller.socket(field, args);
  return socket.next().finally(socket.close);
}

function usualRow({ kind, args }) {
  const takes = (name) => args.some((arg) => arg.name === name);
  const prepare = async () => ({ ...(takes('squadId') && { squadId }), ...(takes('campaignId') && (await midway())) });
  return [kind === 'mutation' ? 'player' : 'viewer', prepare];
}

test('no row is left over from a field that is gone', () => {
  expect(Object.keys(rows).filter((field) => !rootFields.has(field))).toEqual([]);
});

test.each([...rootFields])('%s serves only those who may', async (field, definition) => {
  const [least, prepare, takeBack] = rows[field] ?? usualRow(definition);
  const overHttp = (caller, _, args) => caller.send(field, args);
  const ways = definition.kind === 'subscription' ? [overSocket] : [overHttp, overSocket];
  const bar = ladder.indexOf(least);

  const args = await prepare();
  const missing = definition.args.filter((arg) => isRequiredArgument(arg) && !(arg.name in args));
  if (missing.length) throw new Error(`${field} needs a row that gives ${missing.map(({ name }) => name).join(', ')}.`);
  const written = await appends(server);
  for (const [rung, name] of ladder.slice(0, bar).entries()) {
    const code = rung < ladder.indexOf('outsider') ? 'UNAUTHENTICATED' : 'FORBIDDEN';
    for (const send of ways) {
      const result = await send(callers[name], field, args);
      expect([name, failureOf(result)?.code, result.data ?? null]).toEqual([name, code, null]);
    }
  }
  expect(await appends(server)).toBe(written);

  for (const name of ladder.slice(bar)) {
    expect([name, failureOf(await ways[0](callers[name], field, await prepare()))]).toEqual([name, undefined]);
    await takeBack?.();
  }
  if (field === 'deleteSquad') await foundSquad();
});

test('only the owner sees invitations, by whichever path', async () => {
  const path = 'squad { invitations { id } }';
  expect(await callers.player.failure('me', {}, path)).toMatchObject({ code: 'FORBIDDEN' });
  const { code, invitation } = await squad.invite('VIEWER');
  const { data, extensions } = await callers.owner.send('acceptInvitation', { code, name: 'Vera' }, path);
  expect(data).toEqual({ acceptInvitation: { squad: {} } });
  expect(extensions.shortened.causes).toMatchObject([{ extensions: { code: 'FORBIDDEN' } }]);
  expect((await callers.owner.call('me', {}, path)).squad.invitations).toContainEqual(invitation);
});

const accept = (code, name = undefined) =>
  callers.nobody.call('acceptInvitation', { code, name }, 'token member { id name role }');

test('an invitation serves several people until it is withdrawn', async () => {
  const { code, invitation } = await squad.invite('PLAYER');
  const [noor, vera] = [await accept(code, 'Noor'), await accept(code, 'Vera')];
  expect([noor.member, vera.member]).toMatchObject([
    { name: 'Noor', role: 'PLAYER' },
    { name: 'Vera', role: 'PLAYER' },
  ]);
  await squad.owner.call('revokeInvitation', { squadId, invitationId: invitation.id });
  await expect(accept(code, 'Late')).rejects.toThrow('NOT_FOUND');
  expect(await client(server, noor.token).call('me', {}, 'name')).toEqual({ name: 'Noor' });
});

test('a member who opens an invitation stays one member, and a viewer invited to play becomes a player', async () => {
  const [viewer, player] = [await squad.admit('VIEWER'), await squad.admit('PLAYER')];
  const open = async (who, { code }) =>
    (await who.call('acceptInvitationAsMember', { code })) && who.call('me', {}, 'id role');
  const deviceLink = (who) => who.call('inviteDevice', { squadId }, 'code');
  const [toPlay, withdrawn] = [await squad.invite('PLAYER'), await squad.invite('PLAYER')];
  const [ofPlayer, ofOwner] = [await deviceLink(player), await deviceLink(squad.owner)];
  await squad.owner.call('revokeInvitation', { squadId, invitationId: withdrawn.invitation.id });

  const written = await appends(server);
  for (const link of [player, viewer, withdrawn, ofPlayer])
    expect(await open(player, link)).toEqual({ id: player.id, role: 'PLAYER' });
  expect(await open(viewer, withdrawn)).toEqual({ id: viewer.id, role: 'VIEWER' });
  expect(await open(squad.owner, ofPlayer)).toMatchObject({ role: 'OWNER' });
  const notTheirs = [open(player, ofOwner), open(callers.outsider, toPlay), open(player, { code: 'mistyped' })];
  expect(await Promise.all(notTheirs)).toEqual([false, false, false]);
  expect(await appends(server)).toBe(written);

  for (let time = 0; time < 2; time++) expect(await open(viewer, toPlay)).toEqual({ id: viewer.id, role: 'PLAYER' });
  expect(await appends(server)).toBe(written + 1);
  await viewer.call('startVSabotage', { squadId, setup });
  await squad.owner.call('revokeMember', { squadId, memberId: viewer.id });
  for (const { code } of [toPlay, viewer]) await expect(accept(code, 'Back again')).rejects.toThrow('NOT_FOUND');
});

test('a code is not a token, nor a token a code', async () => {
  expect(await client(server, callers.player.code).failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
  await expect(accept(callers.player.token, 'Noor')).rejects.toThrow('NOT_FOUND');
});

test('a device link signs in as its maker, once', async () => {
  const { code } = await callers.viewer.call('inviteDevice', { squadId }, 'code');
  const outcomes = await Promise.allSettled([accept(code), accept(code)]);
  expect(outcomes.map(({ value }) => value?.member).filter(Boolean)).toEqual([
    { id: callers.viewer.id, name: 'Nancy', role: 'VIEWER' },
  ]);
});

test('revocation ends a member’s devices, links and live subscriptions', async () => {
  const member = await squad.admit('PLAYER');
  const deviceCode = async () => (await member.call('inviteDevice', { squadId }, 'code')).code;
  const phone = client(server, (await accept(await deviceCode())).token);
  const unused = await deviceCode();
  const watchers = [member.socket('campaignChanged', await midway()), phone.socket('squadChanged', { squadId })];
  for (const watcher of watchers) await watcher.until();

  await squad.owner.call('revokeMember', { squadId, memberId: member.id });
  for (const watcher of watchers) {
    expect(failureOf(await watcher.next())).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await watcher.next()).toBeUndefined();
    await watcher.close();
  }
  expect(await phone.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
  await expect(accept(unused)).rejects.toThrow('NOT_FOUND');
  await expect(accept(member.code, 'Back again')).rejects.toThrow('NOT_FOUND');
});

test('no token, code or commandId is in the data folder or the server’s output', async () => {
  const commandId = 'whoever knows this gets the token';
  const { token } = await callers.nobody.call('createSquad', { name: 'Kept in clear', commandId }, 'token');
  const secrets = Object.values(callers).flatMap((caller) => [caller.token, caller.code].filter(Boolean));
  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), 'latin1'));
  const kept = [...files, JSON.stringify(await storedRecords(server)), ...Object.values(server.output())].join();
  expect(kept).toContain('Kept in clear');
  expect([commandId, token, ...secrets].filter((secret) => kept.includes(secret))).toEqual([]);
});
