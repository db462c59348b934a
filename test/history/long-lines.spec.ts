import { Certify, CompareMoments } from '@debrief/campaigns';
import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';
import { games } from '../../libs/engine/src/games';
import { MomentRows } from '../../libs/campaigns/src/projections/moment-rows';
import { newService, squadIn } from './service';

const MISSIONS = 120;
const strike = [{ how: 'strike', moment: 2 }];
const won = (index) => ({ mission: `story-${1 + (index % 4)}`, difficulty: 'expert', outcome: { result: 'won' } });

let service;
let squad;
let campaign;

beforeAll(async () => {
  service = await newService();
  squad = await squadIn(service, 'Long', mandalorian);
  campaign = await squad.start(won(0));
  for (let index = 1; index < MISSIONS; index++) await campaign.play({ setUp: won(index) });
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => service.close());

describe('a request that walks a line', () => {
  let now = performance.now();

  /** On a clock by which each call of a spied function takes 1 ms: how many come in all, and at most between two pauses. */
  async function calls(object, name, request) {
    const counted = { all: 0, most: 0 };
    let since = 0;
    const original = object[name];
    jest.spyOn(performance, 'now').mockImplementation(() => now);
    jest.spyOn(object, name).mockImplementation(function (...args) {
      [now, since, counted.all] = [now + 1, since + 1, counted.all + 1];
      counted.most = Math.max(counted.most, since);
      return original.apply(this, args);
    });
    const tick = () => ([since, ticking] = [0, setImmediate(tick)]);
    let ticking = setImmediate(tick);
    now += 1_000_000;
    await request();
    clearImmediate(ticking);
    return counted;
  }
  const subject = { kind: 'challenge', challenge: 'ma.challenge.history-repeats', box: null };
  const compared = async () => (await service.query(new CompareMoments(campaign.row(), 1, MISSIONS))).verdicts();

  test.each([
    ['a preview', () => [mandalorian, 'decide'], () => campaign.preview([{ how: 'strike', moment: 3 }])],
    ['an amendment', () => [mandalorian, 'decide'], () => campaign.amend(strike).then(campaign.undo)],
    ['a fork', () => [service.get(MomentRows), 'get'], () => campaign.fork(MISSIONS)],
    ['a comparison', () => [games.get(mandalorian.id).challenges[0].conditions[0], 'judge'], compared],
    [
      'a certificate',
      () => [games.get(mandalorian.id), 'decide'],
      () => service.command(new Certify(squad.owner, squad.owner.squad, subject)),
    ],
  ])('%s takes each moment once, and pauses as it goes', async (_, spied, request) => {
    const { all, most } = await calls(...spied(), request);
    expect(Math.abs(all - MISSIONS)).toBeLessThan(4);
    expect(most).toBeLessThan(20);
  });
});

test('a preview is worked out once, whatever other tables do, and again when its own campaign moves on', async () => {
  const decide = jest.spyOn(mandalorian, 'decide');
  const [first] = await Promise.all([campaign.preview(strike), campaign.preview(strike)]);
  expect(decide).toHaveBeenCalledTimes(MISSIONS - 2);

  await squad.start({ mission: 'advanced-1', players: 2, outcome: { result: 'won' } });
  decide.mockClear();
  expect((await campaign.preview(strike)).verdicts).toEqual(first.verdicts);
  expect(decide).not.toHaveBeenCalled();

  await campaign.play({ setUp: won(0) });
  expect((await campaign.preview(strike)).kept).toBe(first.kept + 1);
});

test('a remembered preview counts the points that the squad has now', async () => {
  const own = await squadIn(service, 'Points', mandalorian);
  const short = await own.start(won(0));
  await short.play({ setUp: won(1) });
  const points = async () => (await short.preview(strike)).challenges.map(({ before, after }) => [before, after]);
  expect(await points()).toEqual([[2, 1]]);
  await own.start(won(1));
  expect(await points()).toEqual([]);
});

test('a preview shows the table at any moment of a long amended line', async () => {
  const preview = await campaign.preview(strike);
  const missionsAt = (side, moment) => preview.view(side, moment).missions.length;
  expect([2, 33, 34, 35, 100].map((moment) => [missionsAt('before', moment), missionsAt('after', moment)])).toEqual([
    [1, 1],
    [31, 32],
    [32, 33],
    [33, 34],
    [98, 99],
  ]);
});

test('a long amendment is projected as it is appended, not all at its end', async () => {
  const live = await (
    await squadIn(service, 'Drafts', vSabotage)
  ).start({ terrain: 'route-de-foret', commandos: ['sniper', 'medic'] });
  const roll = { rollDice: { blueFaces: [1] } };
  const edits = Array(2000).fill({ how: 'insert-after', moment: 1, action: roll });
  const add = jest.spyOn(service.get(MomentRows), 'add');
  const append = service.store.append.bind(service.store);
  let beforeLast = 0;
  jest.spyOn(service.store, 'append').mockImplementation((...args) => {
    beforeLast = add.mock.calls.length;
    return append(...args);
  });
  await live.amend(edits);
  expect([add.mock.calls.length, beforeLast]).toEqual([2001, 2001 - (2001 % 128)]);
});
