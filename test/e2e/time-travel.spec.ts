import { SNAPSHOT_EVERY } from '@debrief/timeline';
import { nodes } from './client';
import { startServer } from './server';
import { challenge, claim, loss, newSquad, win, withdraw } from './squad';

let server, squad, game;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());
beforeEach(async () => {
  squad = await newSquad(server);
  game = await squad.start();
});

const numbers = (connection) => nodes(connection).map(({ number }) => number);
const line = async () => numbers((await game.read('moments { edges { node { number } } }')).moments);
const refusal = (field, args = {}) => squad.owner.failure(field, { campaignId: game.id, ...args });

/** Moments 2 and 3 win with 1 and 4 points; moment 4 loses the second terrain instead. */
async function branch() {
  await game.play(win(['no-grenade']));
  await game.play(win(['tnt']));
  await game.undo(3);
  await game.play(loss);
}

test('playing on after an undo starts a branch, and the old one stays readable', async () => {
  await branch();
  const read = await game.read(
    'redoable { number } state { status } old: state(at: 3) { status } allMoments { edges { node { parent counts } } }',
  );
  expect(read).toMatchObject({ redoable: null, state: { status: 'LOST' }, old: { status: 'PLAYING' } });
  expect(nodes(read.allMoments)).toEqual([
    { parent: null, counts: true },
    { parent: 1, counts: true },
    { parent: 2, counts: false },
    { parent: 2, counts: true },
  ]);
  expect(await line()).toEqual([1, 2, 4]);
  expect(await refusal('redo')).toMatchObject({ code: 'CONFLICT' });
});

test('rewind crosses to another branch and back, and the boxes follow', async () => {
  await branch();
  await game.rewind(3);
  expect([await line(), await squad.ticked()]).toEqual([[1, 2, 3], [5]]);
  await game.rewind(4);
  expect([await line(), await squad.ticked()]).toEqual([[1, 2, 4], [1]]);
});

test('redo after a rewind retraces the branch last visited', async () => {
  await branch();
  await game.rewind(3);
  await game.rewind(1);
  expect(await squad.ticked()).toEqual([]);
  expect(await game.redo()).toMatchObject({ head: { number: 2 }, redoable: { number: 3 } });
  expect(await game.redo()).toMatchObject({ head: { number: 3 }, redoable: null });
  expect(await squad.ticked()).toEqual([5]);
});

test('two undos of one moment at once undo one', async () => {
  await game.play(win());
  await game.play(win());
  const failures = await Promise.all([refusal('undo', { moment: 3 }), refusal('undo', { moment: 3 })]);
  expect(failures.filter(Boolean)).toMatchObject([{ code: 'CONFLICT' }]);
  expect(await game.read()).toMatchObject({ version: 4, head: { number: 2 } });
});

async function pages(read, field, key) {
  const found = [];
  for (let after = null, more = true; more;) {
    const { page } = await read(`page: ${field}(first: 2, after: ${JSON.stringify(after)}) {
      edges { node { ${key} } } pageInfo { hasNextPage endCursor }
    }`);
    found.push(nodes(page).map((node) => node[key]));
    ({ hasNextPage: more, endCursor: after } = page.pageInfo);
  }
  return found;
}

test('moments come in pages, oldest first', async () => {
  await branch();
  expect(await pages(game.read, 'moments', 'number')).toEqual([[1, 2], [4]]);
  expect((await pages(game.read, 'allMoments', 'number')).map(String)).toEqual(['1,2', '3,4']);
  const edge = 'totalCount edges { cursor } pageInfo { hasNextPage }';
  expect(await game.read(`none: moments(first: 0) { ${edge} } past: moments(after: "9") { ${edge} }`)).toEqual({
    none: { totalCount: 3, edges: [], pageInfo: { hasNextPage: true } },
    past: { totalCount: 3, edges: [], pageInfo: { hasNextPage: false } },
  });
});

test('campaigns come in pages, newest first', async () => {
  const [second, third] = [await squad.start(), await squad.start()];
  expect(await pages(squad.read, 'campaigns', 'id')).toEqual([[third.id, second.id], [game.id]]);
});

test('an archived campaign still counts, and takes no play until it is restored', async () => {
  const other = await squad.start();
  await game.play(win(['no-grenade']));
  await game.archive(true);

  const ids = 'edges { node { id } }';
  const { shelved, open } = await squad.read(
    `shelved: campaigns(archived: true) { ${ids} } open: campaigns(archived: false) { ${ids} }`,
  );
  expect([nodes(shelved), nodes(open)]).toEqual([[{ id: game.id }], [{ id: other.id }]]);
  expect(await squad.ticked()).toEqual([1]);
  const archived = { code: 'CONFLICT', message: expect.stringContaining('archived') };
  expect(await refusal('playVSabotage', { action: win() })).toEqual(archived);
  expect(await refusal('undo', { moment: 2 })).toEqual(archived);
  expect(
    await squad.owner.call('previewVSabotage', { campaignId: game.id, action: win() }, 'refusal { code message }'),
  ).toEqual({ refusal: archived });

  await game.archive(false);
  expect(await game.play(win())).toMatchObject({ version: 5, head: { number: 3 } });
});

test('a challenge earned in two campaigns counts once, and stands until both are undone', async () => {
  const other = await squad.start();
  const audits = async () =>
    (await squad.read('challenges(game: V_SABOTAGE) { audits { campaignId scored } }')).challenges.flatMap(
      (progress) => progress.audits,
    );
  await game.play(win(['tnt']));
  await other.play(win(['tnt']));
  expect(await squad.ticked()).toEqual([4]);
  expect(await audits()).toEqual([
    { campaignId: game.id, scored: true },
    { campaignId: other.id, scored: false },
  ]);

  await game.undo(2);
  expect([await squad.ticked(), await audits()]).toEqual([[4], [{ campaignId: other.id, scored: true }]]);
  await other.undo(2);
  expect([await squad.ticked(), await audits()]).toEqual([[], []]);
});

test('a medal’s card reaches other campaigns, which keep their history when it is withdrawn', async () => {
  const cards = async (campaign, at = null) =>
    (await campaign.read(`state(at: ${at}) { ... on VSabotageState { medalCards { name } } }`)).state.medalCards;
  const endurance = [{ name: 'Endurance' }];
  const running = await squad.start();
  await game.play(win(['tnt', 'no-grenade']));

  expect(await cards(await squad.start())).toEqual(endurance);
  await running.play(win());
  expect([await cards(running, 1), await cards(running)]).toEqual([[], endurance]);

  await game.undo(2);
  await running.play(win());
  expect([await cards(running, 2), await cards(running)]).toEqual([endurance, []]);
});

test('a line longer than several snapshots is right at every moment after a restart', async () => {
  const points = { 'no-grenade': 1, 'alarm-off': 2, tnt: 4 };
  const names = Object.keys(points);
  const last = 3 * SNAPSHOT_EVERY + 3;
  const standing = [null, [], []];
  await game.play(win());
  for (let moment = 3; moment <= last; moment++) {
    const [name, before] = [names[moment % 3], standing.at(-1)];
    await game.play(before.includes(name) ? withdraw(name) : claim(name));
    standing.push(before.includes(name) ? before.filter((each) => each !== name) : [...before, name]);
  }
  const score = (moment) => standing[moment].reduce((sum, name) => sum + points[name], 0);
  const boxes = async () => (await squad.ticked()).reduce((sum, ticked) => sum + ticked, 0);

  // A clean stop saves the snapshots, so the next process reads them instead of replaying the log.
  await server.restart('SIGTERM');
  for (let moment = last; moment > 1; moment--) {
    const { audits, state } = await game.read(`audits(at: ${moment}) { challenge { id } }
      state(at: ${moment}) { ... on VSabotageState { medalCards { name } } }`);
    expect([moment, audits.map((audit) => audit.challenge.id).sort(), state.medalCards.length]).toEqual([
      moment,
      standing[moment].map(challenge).sort(),
      Number(score(moment) >= 5),
    ]);
  }
  for (const moment of [SNAPSHOT_EVERY, last, 2 * SNAPSHOT_EVERY + 1, 2, last - 1]) {
    await game.rewind(moment);
    expect([moment, await boxes()]).toEqual([moment, score(moment)]);
  }
});
