import { nodes } from './client';
import { verified } from './files';
import { startServer } from './server';
import { newSquad } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const board = (fields, at = '') => `state${at} { ... on MandalorianState { ${fields} } }`;
const end = (result) => ({ endMission: { result } });

async function mission(setup, ...actions) {
  const squad = await newSquad(server);
  const { squadId, owner } = squad;
  const { id } = await owner.call('startMandalorian', { squadId, setup }, 'id');
  const command = (field, args, member = owner) => member.call(field, { campaignId: id, ...args }, 'head { number }');
  const read = (selection, member = owner) => member.call('campaign', { id }, selection);
  const play = (action, member = owner) => command('playMandalorian', { action }, member);
  for (const action of actions) await play(action);
  return {
    squad,
    id,
    command,
    read,
    play,
    amend: (...edits) => command('amendMandalorian', { edits }),
    verdict: async (name) =>
      (await read('audits { challenge { id } verdict }')).audits.find(
        ({ challenge }) => challenge.id === `ma.challenge.${name}`,
      )?.verdict,
    certified: (name) => verified(server, owner, { squadId, challenge: `ma.challenge.${name}` }),
  };
}

test('a forgotten AT-ST is put in afterwards, replayed, certified, and taken back by one undo', async () => {
  const game = await mission({ mission: 'MERCENARY_A', board: 1, difficulty: 'EXPERT' }, end('LOST'));
  expect(await game.verdict('at-st')).toBeUndefined();
  const { head } = await game.amend({ how: 'INSERT_AFTER', moment: 1, action: { defeatAtSt: true } });
  expect(await game.verdict('at-st')).toBe('PROVEN');

  const [, noted] = nodes((await game.read('moments { edges { node { number summary changes { text } } } }')).moments);
  expect(noted).toMatchObject({
    summary: 'The AT-ST is defeated',
    changes: [{ text: expect.stringContaining('AT-ST') }],
  });
  const notedAt = async (at) => (await game.read(board('keyMoments', `(at: ${at})`))).state.keyMoments;
  expect([await notedAt(1), await notedAt(noted.number)]).toEqual([[], ['The AT-ST is defeated']]);
  expect(await game.certified('at-st')).toMatchObject({ code: 0, stdout: expect.stringMatching(/proven/i) });

  await game.command('undo', { moment: head.number });
  expect(await game.verdict('at-st')).toBeUndefined();
});

test('the Signet follows the Mudhorn through undo, redo and an amendment', async () => {
  const [leaves, returns] = [false, true].map((onBoard) => ({ moveMudhorn: { onBoard } }));
  const game = await mission({ mission: 'MERCENARY_B', board: 1 }, leaves, returns);
  await game.command('undo', { moment: 3 });
  await game.command('redo');
  await game.play(end('WON'));
  expect(await game.verdict('signet')).toBeUndefined();
  await game.amend({ how: 'STRIKE', moment: 3 });
  expect(await game.verdict('signet')).toBe('PROVEN');
  expect(await game.certified('signet')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Only key moments'),
  });
});

test('a deal is the same after an undo and an amendment, and reaches nobody else by any of them', async () => {
  const game = await mission({ mission: 'ADVANCED_1', players: 3 }, { seatAndDeal: true });
  const nancy = await game.squad.admit('PLAYER');
  const cards = async (member = undefined) =>
    (await game.read(board('seats { secrets { motivation } }'), member)).state.seats.map(
      ({ secrets }) => secrets?.motivation,
    );
  const dealt = await cards();
  expect(dealt).toEqual(Array(3).fill(expect.stringMatching(/^(LOYAL|TRAITOR)$/)));
  await game.command('undo', { moment: 2 });
  await game.play({ seatAndDeal: true });
  await game.play(end('WON'));
  await game.command('amendMandalorian', { edits: [{ how: 'REPLACE', moment: 4, action: end('LOST') }] }, nancy);
  expect([await cards(), await cards(nancy)]).toEqual([dealt, [undefined, undefined, undefined]]);

  const history = await game.read('allMoments { edges { node { summary details changes { text } } } }', nancy);
  const challenge = 'ma.challenge.trust-no-one';
  const { text } = await nancy.call('certifyChallenge', { squadId: game.squad.squadId, challenge }, 'text');
  expect(JSON.stringify(history) + text).not.toMatch(/loyal|traitor\b/i);
  expect(await game.certified('trust-no-one')).toMatchObject({ code: 0 });

  const fork = await nancy.call('fork', { campaignId: game.id, at: 3 }, board('seats { hasMotivation }'));
  expect(fork.state.seats).toEqual(Array(3).fill({ hasMotivation: true }));
});
