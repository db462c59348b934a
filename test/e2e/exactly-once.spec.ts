import { randomUUID } from 'node:crypto';
import { appends, client } from './client';
import { startServer, stores } from './server';
import { campaignOf, claim, newSquad, setup, win } from './squad';

const feats = ['tnt', 'no-grenade', 'no-crowbar', 'no-first-aid', 'alarm-off', 'mg42-nest'];

describe.each(stores)('on the %s store', (store) => {
  let server, squad;
  beforeAll(async () => {
    server = await startServer({ store });
    squad = await newSquad(server);
  });
  afterAll(() => server.stop());

  test('a resend gets the first result and writes nothing, also after later play and a restart', async () => {
    const { owner, squadId } = squad;
    const sent = [];
    async function once(sender, field, args, selection = '__typename') {
      const commandId = randomUUID();
      const send = () => sender.call(field, { ...args, commandId }, selection);
      const [first, twin] = await Promise.all([send(), send()]);
      expect(twin).toEqual(first);
      sent.push({ field, send, first });
      return first;
    }
    const [nobody, access, link] = [client(server), 'token member { id } squad { id }', 'code invitation { id }'];
    const position = 'id version archived head { number hash } state { headline }';

    await once(nobody, 'createSquad', { name: 'Jedburgh' }, access);
    await once(nobody, 'createDemoSquad', {}, access);
    const { code, invitation } = await once(owner, 'invite', { squadId, role: 'PLAYER' }, link);
    await once(nobody, 'acceptInvitation', { code, name: 'Odette' }, access);
    await once(owner, 'revokeInvitation', { squadId, invitationId: invitation.id });
    const device = await once(owner, 'inviteDevice', { squadId }, link);
    await once(nobody, 'acceptInvitation', { code: device.code }, access);
    await once(owner, 'revokeMember', { squadId, memberId: (await squad.admit('VIEWER')).id });
    await once(owner, 'renameSquad', { squadId, name: 'Section F' });
    await once(owner, 'editVSabotageBox', { squadId, entry: { terrain: { name: 'Pont', box: 'BASE' } } });
    const { id: campaignId } = await once(owner, 'startVSabotage', { squadId, setup }, position);
    await once(owner, 'playVSabotage', { campaignId, action: win(), expectedVersion: 1 }, position);
    await once(owner, 'undo', { campaignId, moment: 2 }, position);
    await once(owner, 'redo', { campaignId }, position);
    await once(owner, 'rewind', { campaignId, to: 1 }, position);
    expect(await once(owner, 'archiveCampaign', { campaignId }, position)).toMatchObject({ version: 6 });

    const written = await appends(server);
    async function resendAll() {
      for (const { field, send, first } of sent) expect([field, await send()]).toEqual([field, first]);
      expect(await appends(server)).toBe(written);
    }
    await resendAll();
    await server.killAndRestart();
    await resendAll();
  });

  test('a commandId cannot serve another command', async () => {
    const { owner, squadId } = squad;
    const commandId = randomUUID();
    const game = await squad.start({ commandId });
    await client(server).call('createSquad', { name: 'One', commandId });
    const written = await appends(server);

    const failures = [
      await owner.failure('playVSabotage', { campaignId: game.id, action: win(), commandId }),
      await owner.failure('startVSabotage', { squadId, setup, name: 'Another', commandId }),
      await client(server).failure('createSquad', { name: 'Two', commandId }),
      await client(server).failure('createDemoSquad', { commandId }),
    ];
    expect(failures).toEqual(Array(4).fill({ code: 'CONFLICT', message: expect.stringContaining('commandId') }));
    expect(await appends(server)).toBe(written);
  });

  test('a refused command leaves its commandId free, and members do not share theirs', async () => {
    const game = await squad.start();
    const commandId = '1';
    await expect(game.redo({ commandId })).rejects.toThrow('CONFLICT');
    await game.play(win(), { commandId });
    const theirs = campaignOf(await squad.admit('PLAYER'), game.id);
    expect(await theirs.play(win(), { commandId })).toMatchObject({ version: 3 });
  });

  test('of commands that race with one expectedVersion, one wins', async () => {
    const game = await squad.start();
    const failures = await Promise.all(
      feats.map((name) =>
        squad.owner.failure('playVSabotage', { campaignId: game.id, action: claim(name), expectedVersion: 1 }),
      ),
    );
    expect(failures.filter(Boolean).map(({ code }) => code)).toEqual(Array(5).fill('CONFLICT'));
    expect(await game.read()).toMatchObject({ version: 2 });
  });

  test('without one, each is decided on the state that the others left', async () => {
    const game = await squad.start({ setup: { ...setup, operations: ['greatsword'], modes: [] } });
    const failures = await Promise.all(
      [1, 2, 3].map(() => squad.owner.failure('playVSabotage', { campaignId: game.id, action: win() })),
    );
    expect(failures.filter(Boolean)).toMatchObject([{ code: 'RULE_VIOLATION' }]);
    expect(await game.read('version state { status }')).toEqual({ version: 3, state: { status: 'WON' } });
  });
});
