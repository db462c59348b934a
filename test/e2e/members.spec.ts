import { gunzipSync } from 'node:zlib';
import { appends, client, failureOf, nodes } from './client';
import { startServer } from './server';
import { newSquad, win } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

async function signIn(code, args = {}, on = server) {
  const { token, member } = await client(on).call('acceptInvitation', { code, ...args }, 'token member { id }');
  return { ...client(on, token), id: member.id };
}

/** Ana owns the squad, and Ben plays in it. */
async function pair() {
  const squad = await newSquad(server);
  const { squadId, owner } = squad;
  const ana = { ...owner, id: (await owner.call('me', {}, 'id')).id };
  await ana.call('renameMember', { squadId, memberId: ana.id, name: 'Ana' });
  const link = (who, field, args = {}) => who.call(field, { squadId, ...args }, 'code shortCode');
  return {
    ...squad,
    ana,
    ben: await squad.admit('PLAYER', 'Ben'),
    link,
    sendBack: async ({ id }) => signIn((await link(ana, 'inviteMember', { memberId: id })).code),
    refusal: async (who, field, args) => (await who.failure(field, { squadId, ...args }))?.code,
  };
}

/** Both hold a hand and a Motivation, and it is Ben's turn. */
async function midMission({ squadId, ana, ben }) {
  const setup = { mission: 'ADVANCED_1', players: 2, digital: ['SKILLS', 'MOTIVATIONS'] };
  const { id } = await ana.call('startMandalorian', { squadId, setup }, 'id');
  const play = (who, action) => who.call('playMandalorian', { campaignId: id, action }, 'head { number by { id } }');
  await play(ben, { takeSeats: [1] });
  await play(ana, { takeSeats: [2] });
  const dealt = (await play(ana, { beginLiveLog: true })).head.number;
  async function seats(who, at = undefined) {
    const fields = '... on MandalorianState { seats { member mine secrets { motivation hand } } }';
    return (await who.call('campaign', { id }, `state${at ? `(at: ${at})` : ''} { ${fields} }`)).state.seats;
  }
  return { id, play, seats, dealt };
}

async function copyOf(who, ends = {}) {
  const socket = who.socket('logCopy', { ends: JSON.stringify(ends) }, 'fromStart records');
  return socket.until().finally(socket.close);
}

const download = async ({ token }, squadId, file) => {
  const response = await fetch(`${server.url}/files/squads/${squadId}/${file}`, {
    headers: { authorization: `Bearer ${token}`, connection: 'close' },
  });
  return Buffer.from(await response.arrayBuffer());
};

describe('a link from the owner', () => {
  test('gives the member their seat back, and none of its cards by any way until they are dealt again', async () => {
    const squad = await pair();
    const { ana, ben, link, sendBack } = squad;
    const { id, play, seats, dealt } = await midMission(squad);
    const [before, ofAna] = [(await seats(ben))[0], (await seats(ana))[1]];
    const phone = await sendBack(ben);
    const [tablet, recovered] = [
      await signIn((await link(phone, 'inviteDevice')).code),
      await signIn((await link(phone, 'createRecoveryLink')).code),
    ];
    for (const device of [phone, tablet, recovered]) {
      expect([device.id, (await seats(device))[0]]).toEqual([ben.id, { member: ben.id, mine: true, secrets: null }]);
      expect((await copyOf(device)).records).not.toMatch(/"card":"(loyal|traitor)"/);
    }
    expect((await copyOf(ben)).records).toMatch(/"card":"(loyal|traitor)"/);
    expect((await seats(ben))[0]).toEqual(before);

    expect((await play(phone, { takeSeats: [1] })).head.by).toEqual({ id: ben.id });
    const [now] = await seats(phone);
    expect(now.secrets.hand).toHaveLength(4);
    expect([(await seats(ben))[0], (await seats(tablet))[0], (await seats(ana))[1]]).toEqual([now, now, ofAna]);
    expect((await seats(phone, dealt))[0].secrets).toBeNull();
    expect((await copyOf(phone)).records.match(/"card":"(loyal|traitor)"/g)).toHaveLength(1);
    const his = await ana.call('campaign', { id }, `moments(filter: { players: ["${ben.id}"] }) { totalCount }`);
    expect(his.moments.totalCount).toBe(2);
  });

  test('leaves the past as it was: an amendment keeps the old deal hidden, and the new one in place', async () => {
    const squad = await pair();
    const { id, play, seats, dealt } = await midMission(squad);
    const phone = await squad.sendBack(squad.ben);
    const again = (await play(phone, { takeSeats: [1] })).head.number;
    const amend = (edit) => phone.call('amendMandalorian', { campaignId: id, edits: [edit] }, 'head { number }');
    const before = await seats(phone);
    const { head } = await amend({
      how: 'INSERT_AFTER',
      moment: dealt,
      action: { harm: { character: 'MANDALORIAN', amount: 1 } },
    });
    expect(await seats(phone)).toEqual(before);
    await phone.call('undo', { campaignId: id, moment: head.number });
    await amend({ how: 'STRIKE', moment: again });
    expect((await seats(phone))[0].secrets).toBeNull();
  });

  test('works once, and is told to the member and the table even if the device then signs out', async () => {
    const { squadId, ana, ben, admit, link } = await pair();
    const cy = await admit('VIEWER', 'Cy');
    const { code } = await link(ana, 'inviteMember', { memberId: ben.id });
    const notices = async (who) =>
      (await who.call('squad', { id: squadId }, 'notices { kind member { name } by { name } }')).notices;
    expect(await notices(ben)).toEqual([]);

    const phone = await signIn(code);
    await expect(signIn(code)).rejects.toThrow('NOT_FOUND');
    const { devices } = await phone.call('me', {}, 'devices { id method current }');
    expect(devices).toMatchObject([
      { method: 'INVITATION', current: false },
      { method: 'OWNER_LINK', current: true },
    ]);
    await phone.call('signOutDevice', { squadId, deviceId: devices[1].id });
    for (const who of [ben, cy])
      expect(await notices(who)).toEqual([{ kind: 'SIGNED_IN', member: { name: 'Ben' }, by: { name: 'Ana' } }]);
    expect(await notices(await admit('PLAYER', 'Late'))).toEqual([]);
  });

  test('is refused for a member who is unknown or removed, and does not sign an owner out who opens it', async () => {
    const { squadId, ana, ben, link, refusal } = await pair();
    const { code } = await link(ana, 'inviteMember', { memberId: ben.id });
    expect(await ana.call('acceptInvitationAsMember', { code })).toBe(true);
    await ana.call('revokeMember', { squadId, memberId: ben.id });
    await expect(signIn(code)).rejects.toThrow('NOT_FOUND');
    for (const memberId of [ben.id, 'nobody', `${ana.id}.1`])
      expect(await refusal(ana, 'inviteMember', { memberId })).toBe('NOT_FOUND');
  });
});

describe('codes', () => {
  test('a recovery link serves again and again with its maker’s cards, until it is replaced', async () => {
    const squad = await pair();
    const { ana, link } = squad;
    const { seats } = await midMission(squad);
    const { code, shortCode } = await link(ana, 'createRecoveryLink');
    for (const typed of [code, shortCode]) expect(await seats(await signIn(typed))).toEqual(await seats(ana));
    await link(ana, 'createRecoveryLink');
    await expect(signIn(code)).rejects.toThrow('NOT_FOUND');
    await expect(client(server).call('checkInvitation', { code })).rejects.toThrow('NOT_FOUND');
  });

  test('a short code is forgiven its case, spaces and look-alikes, and sent twice makes one member', async () => {
    const { ana, link, read } = await pair();
    const { shortCode } = await link(ana, 'invite', { role: 'PLAYER' });
    expect(shortCode).toMatch(/^[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}$/);
    const sloppy = ` ${shortCode.toLowerCase().replace('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')} `;
    const args = { name: 'Cy', commandId: 'the same, though typed twice' };
    expect((await signIn(sloppy, args)).token).toBe((await signIn(shortCode, args)).token);
    expect((await read('members { name }')).members).toHaveLength(3);
    expect(await client(server, shortCode).failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('after 20 wrong short codes, by any field that takes one, only the link opens', async () => {
    const limited = await startServer({ flags: [] });
    try {
      const { owner, squadId } = await newSquad(limited);
      const { code, shortCode } = await owner.call('inviteDevice', { squadId }, 'code shortCode');
      for (let attempt = 0; attempt < 5; attempt++) {
        await expect(signIn('AAAA-BBBB-CCCC', {}, limited)).rejects.toThrow('This code is not known here');
        for (const wrong of ['AAAA-BBBB', 'CCCC-DDDD'])
          await expect(client(limited).call('checkInvitation', { code: wrong })).rejects.toThrow('is not known here');
        expect(await owner.call('acceptInvitationAsMember', { code: 'AAAA-BBBB' })).toBe(false);
      }
      await expect(signIn(shortCode, {}, limited)).rejects.toThrow(/15 minutes.*LIMIT_EXCEEDED/);
      await signIn(code, {}, limited);
    } finally {
      await limited.stop();
    }
  });
});

describe('devices', () => {
  test('signing one out ends its token, its subscriptions and its links, and no other device', async () => {
    const { squadId, ana, ben, admit, link, refusal } = await pair();
    const lost = await signIn((await link(ben, 'inviteDevice')).code, { deviceName: 'iPhone · Safari' });
    const left = [await link(lost, 'inviteDevice'), await link(lost, 'createRecoveryLink')];
    const watcher = lost.socket('squadChanged', { squadId });
    await watcher.until();
    const [, { id: deviceId, name }] = (await ben.call('me', {}, 'devices { id name }')).devices;
    expect(name).toBe('iPhone · Safari');
    expect((await copyOf(ana)).records).not.toMatch(/iPhone|odeHash/);
    const cy = await admit('PLAYER');
    expect(await cy.failure('squad', { id: squadId }, 'members { devices { id } }')).toMatchObject({
      code: 'FORBIDDEN',
    });

    await ben.call('signOutDevice', { squadId, deviceId });
    let last;
    for (let pushed; (pushed = await watcher.next());) last = pushed;
    await watcher.close();
    expect(failureOf(last)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await lost.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
    for (const { code } of left) await expect(signIn(code)).rejects.toThrow('NOT_FOUND');
    expect(await refusal(ben, 'signOutDevice', { deviceId })).toBe('NOT_FOUND');
  });

  test('the last owner signs out only with a recovery link, which outlasts the phone that made it', async () => {
    const { squadId, ana, link, refusal } = await pair();
    const deviceIds = async (who) => (await who.call('me', {}, 'devices { id }')).devices.map(({ id }) => id);
    const [first] = await deviceIds(ana);
    expect(await refusal(ana, 'signOutDevice', { deviceId: first })).toBe('BAD_USER_INPUT');
    const { code } = await link(ana, 'createRecoveryLink');
    const phone = await signIn(code);
    for (const deviceId of await deviceIds(phone)) await phone.call('signOutDevice', { squadId, deviceId });
    expect(await (await signIn(code)).call('me', {}, 'role')).toEqual({ role: 'OWNER' });
  });

  test('the cookie gives a token back while it works, and opens nothing else', async () => {
    const { squadId, ana, ben } = await pair();
    const send = (path, method, headers) =>
      fetch(server.url + path, { method, headers: { connection: 'close', ...headers } });
    const keep = async (token, origin = server.url) =>
      (await send('/sign-ins', 'PUT', { authorization: `Bearer ${token}`, origin })).headers.get('set-cookie');
    expect(await keep('unknown')).toBeNull();
    expect(await keep(ben.token)).toMatch(/; Path=\/sign-ins; Max-Age=34560000; HttpOnly; SameSite=Strict$/);
    expect(await keep(ben.token, 'https://localhost')).toMatch(/; Secure$/);

    const cookie = `debrief-other=unknown; ${(await keep(ben.token)).split(';')[0]}; theme=dark`;
    const restored = async () => (await send('/sign-ins', 'GET', { cookie })).json();
    expect(await restored()).toEqual([{ squadId, token: ben.token, name: 'Baker Street', example: false }]);
    expect((await send(`/files/squads/${squadId}/plays.csv`, 'GET', { cookie })).status).toBe(401);
    await ana.call('revokeMember', { squadId, memberId: ben.id });
    expect(await restored()).toEqual([]);
  });
});

describe('owners', () => {
  test('ownership is shared and handed over, once if sent twice, and a squad always keeps an owner', async () => {
    const { squadId, ana, ben, link, read, refusal } = await pair();
    const roles = async () => (await read('members { role }')).members.map(({ role }) => role);
    expect(await refusal(ana, 'changeRole', { memberId: ana.id, role: 'PLAYER' })).toBe('BAD_USER_INPUT');
    expect(await refusal(ana, 'handOverSquad', { memberId: ana.id })).toBe('BAD_USER_INPUT');
    const { code } = await link(ana, 'inviteMember', { memberId: ben.id });

    const written = await appends(server);
    for (let time = 0; time < 2; time++)
      await ana.call('handOverSquad', { squadId, memberId: ben.id, commandId: 'once' });
    expect([await roles(), await appends(server)]).toEqual([['PLAYER', 'OWNER'], written + 1]);
    await expect(signIn(code)).rejects.toThrow('NOT_FOUND');

    await ben.call('changeRole', { squadId, memberId: ana.id, role: 'OWNER' });
    expect(await refusal(ana, 'revokeMember', { memberId: ben.id })).toBe('BAD_USER_INPUT');
    const demote = (who, other) => refusal(who, 'changeRole', { memberId: other.id, role: 'VIEWER' });
    expect((await Promise.all([demote(ana, ben), demote(ben, ana)])).sort()).toEqual(['FORBIDDEN', undefined]);
    expect((await roles()).sort()).toEqual(['OWNER', 'VIEWER']);
  });

  test('a squad’s file carries all this, and signs in the owner who made it', async () => {
    const { squadId, ana, ben, link, sendBack } = await pair();
    const phone = await sendBack(ben);
    await ana.call('changeRole', { squadId, memberId: ben.id, role: 'OWNER' });
    const [{ id: deviceId }] = (await ben.call('me', {}, 'devices { id }')).devices;
    await phone.call('signOutDevice', { squadId, deviceId });
    const { shortCode } = await link(ana, 'createRecoveryLink');
    const body = await download(phone, squadId, 'squad.jsonl.gz');
    expect(gunzipSync(body).toString()).not.toContain(shortCode.replaceAll('-', ''));

    const other = await startServer();
    try {
      const { token } = await (await fetch(`${other.url}/files/squads`, { method: 'POST', body })).json();
      expect(await client(other, token).call('me', {}, 'name devices { method }')).toEqual({
        name: 'Ben',
        devices: expect.arrayContaining([{ method: 'FILE' }, { method: 'OWNER_LINK' }]),
      });
      expect(await client(other, ben.token).failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
      expect((await signIn(shortCode, {}, other)).id).toBe(ana.id);
    } finally {
      await other.stop();
    }
  });
});

describe('merging', () => {
  test('makes one member with both devices, seats and moments, and shows neither the other’s cards', async () => {
    const squad = await pair();
    const { squadId, ana, ben, read, refusal } = squad;
    const { id, seats } = await midMission(squad);
    expect(await refusal(ana, 'mergeMembers', { memberId: ben.id, intoId: ben.id })).toBe('BAD_USER_INPUT');
    await ana.call('mergeMembers', { squadId, memberId: ana.id, intoId: ben.id });

    expect(await read('members { id name role devices { current } } notices { kind }')).toEqual({
      members: [{ id: ben.id, name: 'Ben', role: 'OWNER', devices: [{ current: true }, { current: false }] }],
      notices: [{ kind: 'MERGED' }],
    });
    const seen = async (who) =>
      (await seats(who)).map(({ member, mine, secrets }) => member === ben.id && mine && !!secrets);
    expect([await seen(ben), await seen(ana)]).toEqual([
      [true, false],
      [false, true],
    ]);
    const { moments } = await ben.call(
      'campaign',
      { id },
      `moments(filter: { players: ["${ben.id}"] }) { edges { node { by { name } } } }`,
    );
    expect(nodes(moments).map(({ by }) => by.name)).toEqual(Array(4).fill('Ben'));
    expect((await download(ben, squadId, 'moments.csv')).toString()).not.toContain('Ana');
    expect(await refusal(ben, 'mergeMembers', { memberId: ana.id, intoId: ben.id })).toBe('NOT_FOUND');
  });

  test('gives a member who was removed and joined again their seat, but lets no old device in', async () => {
    const squad = await pair();
    const { squadId, ana, ben, admit, refusal } = squad;
    const { play, seats } = await midMission(squad);
    await ana.call('revokeMember', { squadId, memberId: ben.id });
    const again = await admit('PLAYER', 'Benny');
    expect(await refusal(ana, 'mergeMembers', { memberId: again.id, intoId: ben.id })).toBe('NOT_FOUND');
    await ana.call('mergeMembers', { squadId, memberId: ben.id, intoId: again.id });

    expect(await ben.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(play(ana, { takeSeats: [1] })).rejects.toThrow('RULE_VIOLATION');
    await play(again, { takeSeats: [1] });
    expect((await seats(again))[0].secrets.hand).toHaveLength(4);
  });
});

describe('names', () => {
  async function withPlays() {
    const squad = await pair();
    const { squadId, ana, ben } = squad;
    const game = await squad.start();
    await ben.call('playVSabotage', { campaignId: game.id, action: win() });
    const describe = (names, note = null) =>
      ana.call('describePlay', {
        campaignId: game.id,
        span: 1,
        details: { people: names.map((name) => ({ name })), note },
      });
    await describe(['Ana', 'ben', 'Zoé (guest)'], 'Ben bent the rules, said Benedict and Zoé (guest).');
    const play = { game: 'MANDALORIAN', keys: ['bgg:1'], source: 'BGG', mission: 'story-1', result: 'WON' };
    const date = new Date().toISOString().slice(0, 10);
    await ana.call('importPlays', {
      squadId,
      plays: [{ ...play, date, names: ['Ben', 'Zoé (guest)'], comment: 'Ben won' }],
    });
    const described = async () =>
      (await ana.call('campaign', { id: game.id }, 'play(span: 1) { note people { name } }')).play;
    const people = async () => (await described()).people.map(({ name }) => name);
    async function everything() {
      const answers = await squad.read(`members { name } guests campaigns { edges { node {
        imported { names comment } moments { edges { node { by { name } } } }
        play(span: 1) { note people { name } suggestion { names people { name } } }
      } } }`);
      const sheets = await Promise.all(['plays.csv', 'moments.csv'].map((file) => download(ana, squadId, file)));
      return [JSON.stringify(answers), ...sheets, (await copyOf(ana)).records].join();
    }
    return { ...squad, describe, described, people, everything };
  }

  test('a member renames themselves, and their plays follow unless a namesake could be meant', async () => {
    const { squadId, ben, admit, people, refusal } = await withPlays();
    expect(await refusal(ben, 'renameMember', { memberId: ben.id, name: ' ' })).toBe('BAD_USER_INPUT');
    await ben.call('renameMember', { squadId, memberId: ben.id, name: 'Benjamin' });
    const namesake = await admit('VIEWER', 'Ana');
    await namesake.call('renameMember', { squadId, memberId: namesake.id, name: 'Ana B.' });
    expect(await people()).toEqual(['Ana', 'Benjamin', 'Zoé (guest)']);
  });

  test('a forgotten member or guest is in no answer, sheet or copy, under any of their names', async () => {
    const { squadId, ana, ben, read, refusal, describe, described, people, everything } = await withPlays();
    await ben.call('renameMember', { squadId, memberId: ben.id, name: 'Benji' });
    expect(await everything()).toMatch(/Benji.*Zoé/s);
    const records = JSON.parse((await copyOf(ana)).records);
    const ends = Object.fromEntries(
      records.map(({ stream, revision, hash }) => [stream, { length: revision + 1, hash }]),
    );
    expect((await copyOf(ana, ends)).fromStart).toBe(false);
    for (const person of [{}, { memberId: ben.id, name: 'Al' }, { memberId: ana.id }, { name: 'benji' }])
      expect(await refusal(ana, 'forgetPerson', person)).toBe('BAD_USER_INPUT');

    await ana.call('forgetPerson', { squadId, memberId: ben.id });
    expect(await read('guests')).toEqual({ guests: ['Zoé (guest)'] });
    await ana.call('forgetPerson', { squadId, name: 'Zoé (guest)' });
    expect(await everything()).not.toMatch(/\bben\b|Benji|Zoé/i);
    expect((await copyOf(ana, ends)).fromStart).toBe(true);
    expect((await described()).note).toBe('… bent the rules, said Benedict and ….');
    expect((await read('members { name revoked forgotten }')).members[1]).toEqual({
      name: 'Former member',
      revoked: true,
      forgotten: true,
    });
    expect(await ben.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await refusal(ana, 'renameMember', { memberId: ben.id, name: 'Ben' })).toBe('NOT_FOUND');

    await describe(['Ana', 'Ben']);
    expect(await people()).toEqual(['Ana', 'Ben']);
  });

  test('a play log that is imported later brings no forgotten name back, whether or not its plays are dated', async () => {
    const { squadId, ana, read, everything } = await withPlays();
    await ana.call('forgetPerson', { squadId, name: 'Zoé (guest)' });
    const play = { game: 'MANDALORIAN', source: 'BGG', names: ['Yan', 'Zoé (guest)'], comment: 'Zoé (guest) won' };
    const plays = [null, '2024-03-01'].map((date, at) => ({ ...play, date, keys: [`bgg:later-${at}`] }));
    await ana.call('importPlays', { squadId, plays });
    expect(await read('guests')).toEqual({ guests: ['Yan'] });
    expect(await everything()).not.toContain('Zoé');
  });
});

describe('a token for a script', () => {
  async function tokenOf(who, squadId, args = {}) {
    const { token } = await who.call('createToken', { squadId, name: 'Wall display', ...args }, 'token');
    return client(server, token);
  }
  const scriptsOf = async (who) =>
    (await who.call('me', {}, 'devices { id name method role }')).devices.filter(({ method }) => method === 'SCRIPT');

  test('is read-only by default: it writes nothing, cannot raise its role, and sees no hidden card', async () => {
    const squad = await pair();
    const { squadId, ana, refusal } = squad;
    const { id, seats, dealt } = await midMission(squad);
    const script = await tokenOf(ana, squadId);
    const [{ code }, [{ id: deviceId }]] = [await squad.invite('PLAYER'), await scriptsOf(ana)];
    expect(await scriptsOf(ana)).toMatchObject([{ name: 'Wall display', role: 'VIEWER' }]);
    expect(await script.call('me', {}, 'id name')).toEqual({ id: ana.id, name: 'Ana' });

    const written = await appends(server);
    const refusals = [
      refusal(script, 'startMandalorian', { setup: { mission: 'STORY_1' } }),
      refusal(script, 'renameSquad', { name: 'Mine' }),
      refusal(script, 'renameMember', { memberId: ana.id, name: 'Eve' }),
      refusal(script, 'inviteDevice'),
      refusal(script, 'createRecoveryLink'),
      refusal(script, 'createToken', { name: 'Another' }),
      refusal(script, 'signOutDevice', { deviceId }),
      refusal(script, 'deleteSquad', { name: 'Baker Street' }),
      script.failure('acceptInvitationAsMember', { code }).then(({ code }) => code),
    ];
    expect(await Promise.all(refusals)).toEqual(refusals.map(() => 'FORBIDDEN'));
    expect(await appends(server)).toBe(written);

    expect((await seats(script)).map(({ secrets }) => secrets)).toEqual([null, null]);
    const dealtTo = async (who) => {
      const { moment } = await who.call('campaign', { id }, `moment(number: ${dealt}) { action events { type data } }`);
      expect(moment.action).toBeNull();
      return [...new Set(moment.events.flatMap(({ type, data }) => (/Dealt$/.test(type) ? data.seat : [])))];
    };
    expect([await dealtTo(script), await dealtTo(squad.ben), await dealtTo(ana)]).toEqual([[], [1], [2]]);
  });

  test('has at most its member’s role, now and later, and outlasts a merge', async () => {
    const { squadId, ana, ben, refusal, admit } = await pair();
    expect(await refusal(ben, 'createToken', { name: 'Too much', role: 'OWNER' })).toBe('FORBIDDEN');
    expect(await refusal(ben, 'createToken', { name: ' ' })).toBe('BAD_USER_INPUT');
    const [player, viewer] = [await tokenOf(ben, squadId, { role: 'PLAYER' }), await tokenOf(ben, squadId)];
    const start = { setup: { mission: 'STORY_1' } };
    const { head } = await player.call('startMandalorian', { squadId, ...start }, 'head { by { name } }');
    expect(head.by.name).toBe('Ben');
    await ana.call('changeRole', { squadId, memberId: ben.id, role: 'OWNER' });
    expect(await refusal(player, 'renameSquad', { name: 'Mine' })).toBe('FORBIDDEN');
    await ana.call('changeRole', { squadId, memberId: ben.id, role: 'VIEWER' });
    expect(await refusal(player, 'startMandalorian', start)).toBe('FORBIDDEN');

    await ana.call('mergeMembers', { squadId, memberId: ben.id, intoId: (await admit('VIEWER', 'Benjamin')).id });
    expect(await viewer.call('me', {}, 'name')).toEqual({ name: 'Benjamin' });
  });

  test('is made once by a command sent twice, is in no copy, and is no way in for the last owner', async () => {
    const { squadId, ana, ben, refusal } = await pair();
    const make = () => tokenOf(ana, squadId, { role: 'OWNER', commandId: 'once' });
    const [script, again] = [await make(), await make()];
    expect(again.token).toBe(script.token);
    expect(await scriptsOf(ana)).toHaveLength(1);
    expect(await refusal(script, 'createToken', { name: 'Another' })).toBe('FORBIDDEN');
    expect((await copyOf(ben)).records).not.toContain('Wall display');
    const [phone] = (await ana.call('me', {}, 'devices { id }')).devices;
    expect(await refusal(ana, 'signOutDevice', { deviceId: phone.id })).toBe('BAD_USER_INPUT');
  });

  test('takes its open links with it when it is revoked, but no device that has used one', async () => {
    const { squadId, ana, link } = await pair();
    const script = await tokenOf(ana, squadId, { role: 'OWNER' });
    const [used, unused] = [await link(script, 'inviteDevice'), await link(script, 'inviteDevice')];
    const tablet = await signIn(used.code);
    const [, token] = (await ana.call('me', {}, 'devices { id }')).devices;
    await ana.call('signOutDevice', { squadId, deviceId: token.id });
    expect(await script.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await client(server).failure('acceptInvitation', { code: unused.code })).toMatchObject({
      code: 'NOT_FOUND',
    });
    expect(await tablet.call('me', {}, 'role')).toEqual({ role: 'OWNER' });
  });

  test('ends at once when it is revoked, or when the lost device that made it is signed out', async () => {
    const { squadId, ana, ben, start } = await pair();
    await start();
    const [first, second] = [await tokenOf(ben, squadId), await tokenOf(ben, squadId)];
    const [phone, token] = (await ben.call('me', {}, 'devices { id }')).devices;
    const pushes = first.socket('squadEvents', { squadId });
    await pushes.until();
    await ben.call('signOutDevice', { squadId, deviceId: token.id });
    expect(failureOf(await pushes.next().finally(pushes.close))).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await second.failure('me')).toBeUndefined();
    await ana.call('signOutDevice', { squadId, deviceId: phone.id });
    expect(await second.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});
