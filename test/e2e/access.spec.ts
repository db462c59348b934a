import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { appends, client, failureOf, rootFields } from './client';
import { played, quietWin } from './live-terrain';
import { storedRecords } from './log';
import { startServer } from './server';
import { challenge, newSquad, setup, win } from './squad';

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
  checkInvitation: ['nobody', async () => ({ code: (await squad.invite('VIEWER')).code })],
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
  certifyGame: ['viewer', () => midway({ span: 1 })],
  shareFeat: ['player', () => decorated({ feat: { medal: 1 } })],
  revokePublicLink: ['player', async () => ({ squadId, linkId: (await someLink()).id })],
  sharedFeat: ['nobody', async () => ({ code: (await someLink()).code })],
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
  createToken: ['viewer', () => ({ squadId, name: 'Wall display' })],
  squadEvents: ['viewer', async () => (await squad.start()) && { squadId }],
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

async function someLink() {
  return squad.owner.call('shareFeat', await decorated({ feat: { medal: 1 } }), 'id code');
}

const needsServer = new Set(process.env.TEST_STORE === 'worker' ? ['shareFeat', 'revokePublicLink', 'sharedFeat'] : []);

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

test.each([...rootFields].filter(([field]) => !needsServer.has(field)))(
  '%s serves only those who may',
  async (field, definition) => {
    const [least, prepare, takeBack] = rows[field] ?? usualRow(definition);
    const overHttp = (caller, _, args) => caller.send(field, args);
    const ways = definition.kind === 'subscription' ? [overSocket] : [overHttp, overSocket];
    const bar = ladder.indexOf(least);

    const args = await prepare();
    const missing = definition.args.filter((arg) => isRequiredArgument(arg) && !(arg.name in args));
    if (missing.length)
      throw new Error(`${field} needs a row that gives ${missing.map(({ name }) => name).join(', ')}.`);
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
  },
);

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

describe('a public link', () => {
  const HOSTILE = `"><script>$&</script>&amp; {a}`;
  const typesReached = new Set();

  /** Every field that can be reached from a type. */
  function allOf(type) {
    typesReached.add(type.name);
    const fields = Object.values(type.getFields()).map(({ name, type: held }) =>
      isLeafType(getNamedType(held)) ? name : `${name} { ${allOf(getNamedType(held))} }`,
    );
    return fields.join(' ');
  }
  const ALL = allOf(getNamedType(rootFields.get('sharedFeat').type));
  const get = (path) => fetch(server.url + path, { headers: { connection: 'close' } });
  const share = (own, feat, more = {}) =>
    own.owner.call('shareFeat', { squadId: own.squadId, feat, ...more }, 'id code');
  const isOpen = async ({ code }) => !(await callers.nobody.failure('sharedFeat', { code }));

  /** All that a stranger can get with it. */
  async function seenWith({ code }) {
    const feat = await callers.nobody.call('sharedFeat', { code }, ALL);
    const page = await (await get(`/feats/${code}`)).text();
    return { feat, page, all: JSON.stringify(feat) + page };
  }

  test('shows its feat and nothing else of the squad, and names only where they were chosen', async () => {
    const own = await newSquad(server, 'Secret Six');
    const { squadId, owner } = own;
    const [vera, noor] = [await own.admit('PLAYER', 'Vera'), await own.admit('PLAYER', 'Noor')];
    const threat = { name: 'Unmet foe', classes: ['BLASTER'], health: 2 };
    await owner.call('editMandalorianBox', { squadId, entry: { threat } });
    const before = { mission: 'MERCENARY_A', players: 2, board: 1, outcome: { result: 'LOST' } };
    const { id: campaignId } = await owner.call(
      'startMandalorian',
      { squadId, setup: before, name: 'Our title' },
      'id',
    );
    const play = (action) => vera.call('playMandalorian', { campaignId, action });
    await play({ setUp: { mission: 'ADVANCED_1', players: 2, digital: ['SKILLS', 'MOTIVATIONS'] } });
    await play({ takeSeats: [1, 2] });
    await play({ beginLiveLog: true });
    await play({ correct: { character: 'MANDALORIAN', damage: 1, note: 'Odette slipped' } });
    await play({ endMission: { result: 'WON' } });
    await play({ setUp: { mission: 'STORY_3', players: 2, outcome: { result: 'WON' } } });
    const details = { people: [{ name: 'Odette' }], note: 'Pizza night' };
    await owner.call('describePlay', { campaignId, span: 2, details });
    const { missions } = (
      await owner.call('campaign', { id: campaignId }, 'state { ... on MandalorianState { missions { name } } }')
    ).state;

    const never = [squadId, campaignId, vera.id, noor.id, owner.token, 'Noor', 'Our title', 'Pizza', 'Unmet foe'];
    never.push(missions[0].name, missions[2].name, 'mandalorian/', 'Loyal', 'Traitor');
    const names = ['Secret Six', 'Vera', 'Odette'];
    const among = (words, { all }) => words.filter((word) => all.includes(word));
    for (const feat of [{ campaignId, span: 2 }, { challenge: 'ma.challenge.trust-no-one' }]) {
      const seen = await seenWith(await share(own, feat));
      expect(among([...never, ...names, missions[1].name], seen)).toEqual([missions[1].name]);
      expect(seen.feat.entries.map(({ number }) => number)).toEqual([2, 3, 4, 5, 6]);
      expect(seen.feat).toMatchObject({
        warning: null,
        verdicts: [{ verdict: 'PROVEN', caveats: [expect.any(String)] }],
      });
    }
    expect(among(names, await seenWith(await share(own, { campaignId, span: 2 }, { showsSquad: true })))).toEqual([
      'Secret Six',
    ]);
    const boxes = await seenWith(await share(own, { challenge: 'ma.challenge.trust-no-one' }));
    expect(boxes.feat.outcome).toBe('Proven: 1 of 4 boxes');
    const named = await share(own, { campaignId, span: 2 }, { showsPeople: true });
    expect(among([...never, ...names, 'slipped'], await seenWith(named))).toEqual(['Vera', 'Odette', 'slipped']);
    await owner.call('forgetPerson', { squadId, memberId: vera.id });
    await owner.call('forgetPerson', { squadId, name: 'Odette' });
    expect(among(names, await seenWith(named))).toEqual([]);

    expect([...typesReached].filter((name) => !name.startsWith('Feat'))).toEqual(['Score']);
    expect(await client(server, named.code).failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(accept(named.code, 'Stranger')).rejects.toThrow('NOT_FOUND');
    for (const code of [owner.token, noor.code, named.id, '']) expect(await isOpen({ code })).toBe(false);
    const copy = noor.socket('logCopy', { ends: '{}' }, 'records');
    const { records } = await copy.until().finally(copy.close);
    expect([records.includes('Secret Six'), records.includes(named.code)]).toEqual([true, false]);
  });

  test('to a medal shows no challenge that came after it, and no other tick of the paper sheet', async () => {
    const own = await newSquad(server);
    const tick = (...names) =>
      own.owner.call('tickPaperSheet', {
        squadId: own.squadId,
        game: 'V_SABOTAGE',
        tick: names.map((name) => ({ challenge: challenge(name) })),
      });
    await tick('tnt', 'no-grenade');
    await (await own.start()).play(win(['no-crowbar']));
    const { feat: medal } = await seenWith(await share(own, { medal: 1 }));
    expect([medal.verdicts.length, medal.replays, medal.outcome]).toEqual([2, [], 'On their word']);
    const { all } = await seenWith(await share(own, { challenge: challenge('tnt') }));
    expect(medal.verdicts.filter(({ title }) => all.includes(title))).toHaveLength(1);
  });

  test('has a preview card, in which a name stays text', async () => {
    const own = await newSquad(server, HOSTILE);
    await own.owner.call('editVSabotageBox', {
      squadId: own.squadId,
      entry: { own: { kind: 'COMMANDO', name: 'Nancy {0}' } },
    });
    const withOwn = await own.start({
      setup: { terrain: 'base-souterraine', commandos: ['OWN_COMMANDO_1', 'SNIPER'] },
    });
    await withOwn.play(win());
    expect((await seenWith(await share(own, { campaignId: withOwn.id }))).all).toContain('Nancy {0}');
    await played(own, quietWin);
    const link = await share(own, { challenge: challenge('unhurt-sniper') }, { showsSquad: true });
    const { feat, page } = await seenWith(link);
    const escaped = '&#34;&#62;&#60;script&#62;$&#38;&#60;/script&#62;&#38;amp; {a}';
    expect(feat.squad).toBe(HOSTILE);
    expect(page).toContain(`<meta property="og:title" content="${escaped} earned “`);
    expect(page).toContain(`<meta property="og:image" content="${server.url}/feats/${link.code}/card.png" />`);
    expect(feat.card).toContain(`>${escaped}</text>`);
    const image = await get(`/feats/${link.code}/card.png`);
    const png = Buffer.from(await image.arrayBuffer());
    expect([image.headers.get('content-type'), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'image/png',
      1200,
      630,
    ]);
  });

  test('shows nothing while its feat is undone or discarded, and never again once it is revoked', async () => {
    const own = await newSquad(server);
    const { squadId, owner } = own;
    const game = await played(own, quietWin);
    const link = await share(own, { campaignId: game.id }, { commandId: 'once' });
    expect(await share(own, { campaignId: game.id }, { commandId: 'once' })).toEqual(link);
    const kept = await share(own, { challenge: challenge('unhurt-sniper') });
    const states = [];
    for (const step of [() => game.undo(15), game.redo, () => game.discard(true), () => game.discard(false)]) {
      await step();
      states.push([await isOpen(link), await isOpen(kept)].join());
    }
    expect(states).toEqual(['false,false', 'true,true', 'false,false', 'true,true']);

    await owner.call('revokePublicLink', { squadId, linkId: link.id });
    const statuses = await Promise.all(
      ['', '/card.png'].map(async (file) => (await get(`/feats/${link.code}${file}`)).status),
    );
    expect([await isOpen(link), statuses]).toEqual([false, [404, 404]]);
    expect(await owner.call('publicLinks', { squadId }, 'id code')).toEqual([kept]);
    expect(await owner.failure('revokePublicLink', { squadId, linkId: link.id })).toMatchObject({ code: 'NOT_FOUND' });
    await owner.call('deleteSquad', { squadId, name: 'Baker Street' });
    expect(await isOpen(kept)).toBe(false);
  });

  test('to a mission is not handed on to the mission that takes its number', async () => {
    const own = await newSquad(server);
    const setUp = (mission) => ({ mission, players: 2, outcome: { result: 'WON' } });
    const { id: campaignId } = await own.owner.call(
      'startMandalorian',
      { squadId: own.squadId, setup: setUp('STORY_1') },
      'id',
    );
    await own.owner.call('playMandalorian', { campaignId, action: { setUp: setUp('STORY_2') } });
    const link = await share(own, { campaignId });
    await own.owner.call('undo', { campaignId, moment: 2 });
    await own.owner.call('playMandalorian', { campaignId, action: { setUp: setUp('STORY_3') } });
    expect(await isOpen(link)).toBe(false);
  });

  test('is refused for what is not earned, not finished, not the squad’s, or not one feat', async () => {
    const own = await newSquad(server);
    const game = await own.start();
    await game.play(win());
    const fork = await own.owner.call('fork', { campaignId: game.id }, 'id');
    const feats = [
      [{ medal: 6 }, 'CONFLICT'],
      [{ medal: 9 }, 'NOT_FOUND'],
      [{ challenge: challenge('tnt') }, 'CONFLICT'],
      [{ campaignId: game.id }, 'CONFLICT'],
      [{ campaignId: game.id, span: 2 }, 'CONFLICT'],
      [{ campaignId: fork.id, span: 1 }, 'CONFLICT'],
      [{ campaignId: (await midway()).campaignId, span: 1 }, 'FORBIDDEN'],
      [{}, 'BAD_USER_INPUT'],
      [{ medal: 1, campaignId: game.id }, 'BAD_USER_INPUT'],
      [{ campaignId: game.id, span: 1 }, undefined],
    ];
    for (const [feat, code] of feats)
      expect([feat, (await own.owner.failure('shareFeat', { squadId: own.squadId, feat }))?.code]).toEqual([
        feat,
        code,
      ]);
  });
});
