import { GetStatistics, SearchLine, SearchSquad } from '@debrief/campaigns';
import { vSabotage } from '@debrief/v-sabotage';
import { bots, longScript } from '../bench/scripts';
import { newService, squadIn } from './service';

// A statement reads a thousand moments, so this squad is read in four parts.
const [short, long] = [60, 1100].map((length) => longScript(bots.vSabotage, length));
const { type } = long.steps.at(-1).events[0];
const filter = { events: [type] };
const matchesIn = ({ steps }) =>
  steps.flatMap(({ events }, at) => (events.some((it) => it.type === type) ? at + 1 : []));

let service, squad;
const campaigns = [];
const turnsAfter = [];
beforeAll(async () => {
  service = await newService();
  squad = await squadIn(service, 'Parts', vSabotage, bots.vSabotage.entries);
  for (const { steps } of [short, long, short]) {
    const campaign = await squad.start(steps[0].action.setUp);
    for (const { action } of steps.slice(1)) await campaign.play(action);
    campaigns.push(campaign);
    turnsAfter.push(await (await service.query(new GetStatistics(squad.owner, vSabotage))).turns());
  }
});
afterAll(() => service.close());

async function allPages(queryFor) {
  const numbers = [];
  for (let after = null; ;) {
    const { items, more, total } = await service.query(queryFor({ first: 7, after }));
    numbers.push(...items.map(({ item }) => item.number));
    if (!more) return { numbers, total };
    after = items.at(-1).cursor;
  }
}

describe.each([false, true])('with the newest first: %s', (newestFirst) => {
  const found = (numbers) => ({ numbers: newestFirst ? numbers.toReversed() : numbers, total: numbers.length });

  test('a search of a squad finds each moment once, in order', async () => {
    const pages = await allPages((page) => new SearchSquad(squad.owner, { game: null, filter, newestFirst }, page));
    expect(pages).toEqual(found([short, long, short].flatMap(matchesIn)));
  });

  test('so does a search of a long line', async () => {
    const search = { filter, through: null, from: null, newestFirst };
    expect(await allPages((page) => new SearchLine(campaigns[1].row(), search, page))).toEqual(found(matchesIn(long)));
  });
});

test('the totals of a turn add up over the parts', () => {
  const [[ofShort], [before], [after]] = turnsAfter;
  expect(after).toMatchObject({
    turn: 1,
    games: before.games + ofShort.games,
    enemiesDown: before.enemiesDown + ofShort.enemiesDown,
  });
  expect(before.games).toBeGreaterThan(ofShort.games);
});
