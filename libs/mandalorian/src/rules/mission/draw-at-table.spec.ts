import { mandalorian } from '../..';
import {
  card,
  current,
  end,
  eventsOf,
  handOf,
  harm,
  IG,
  live,
  MANDO,
  proceed,
  quietTurn,
  resolveEvent,
  resultOf,
  reveal,
  setUp,
  toEvent,
  waitsFor,
} from '../../testing/missions';

const digital = ['skills', 'planning', 'events', 'motivations'];
const traitorMission = { mission: 'advanced-2', members: ['ana', 'ana'], digital };
const drawAtTable = { drawAtTable: true };
const drawsSince = (game, before) =>
  game.moments
    .slice(before.moments.length)
    .flat()
    .filter(({ type }) => type === 'Drew');
const motivations = (game) => game.view.seats.map(({ secrets }) => secrets.motivation);

test('a mission goes on to its end with real cards, and the Motivations stay as dealt', () => {
  const dealt = live(traitorMission);
  const switched = dealt.plays(drawAtTable);
  expect(motivations(switched)).toEqual(motivations(dealt));
  expect(switched.view.seats.map(({ handSize, secrets }) => [handSize, secrets.hand])).toEqual([
    [4, []],
    [4, []],
  ]);
  expect(switched.tries({ playCard: { slot: 'move', card: handOf(dealt)[0] } })).toBeRefused('ma.actions');
  expect(switched.tries({ enterMotivation: { seat: 1, card: 'traitor' } })).toBeRefused('ma.advanced.motivation');

  const over = switched.plays(
    reveal('tough'),
    ...toEvent,
    resolveEvent,
    card('attack', 2),
    { damageEnemy: { enemy: 1 } },
    { tellDiscard: { defend: true } },
    end('won'),
    { showMotivation: { seat: 1 } },
  );
  expect([resultOf(over), drawsSince(over, dealt)]).toEqual(['won', []]);
  expect(over.view.seats[0].shownMotivation).toBe(motivations(dealt)[0]);
  expect(eventsOf(over.plays({ setUp: { mission: 'advanced-1' } }), 'MissionSetUp')[0].choices.digital).toEqual(
    digital,
  );
});

test('before the deal, the Motivations are dealt at the table too', () => {
  const before = setUp(traitorMission);
  const game = before.plays(drawAtTable, { beginLiveLog: true }, { enterMotivation: { seat: 2, card: 'traitor' } });
  expect([motivations(game), drawsSince(game, before)]).toEqual([[null, 'traitor'], []]);
  expect(resultOf(game.plays(harm(MANDO, 5), { showMotivation: { seat: 1, card: 'loyal' } }))).toBe('lost');
});

test('a Plan, an event or a draw that is waiting is answered with real cards', () => {
  const members = ['ana', 'ana'];
  const planning = live({ members, digital: ['planning'] }).plays(card('plan', 3), drawAtTable);
  expect([waitsFor(planning), planning.view.seats[0].secrets.planningDrawn]).toEqual(['plan', []]);
  expect(planning.plays({ plan: { keep: 'defend' } }).view.figures[0].planning).toEqual(['defend']);

  const event = live({ digital: ['events'] }).plays(...toEvent, drawAtTable, resolveEvent);
  expect(current(event)).toBe(2);

  const carrying = live({ members, digital: ['skills'] }).plays({ pickUpChild: MANDO });
  const [first, second] = handOf(carrying);
  let drawing = carrying.plays({ playCard: { slot: 'move', card: first } });
  drawing = drawing.plays({ playCard: { slot: 'intel', card: second } }, proceed);
  while (waitsFor(drawing) !== 'draw')
    drawing = drawing.plays(waitsFor(drawing) === 'crisis' ? { resolveCrisis: {} } : resolveEvent);
  const drawn = drawing.plays(drawAtTable, { drawCards: { child: true } });
  expect([current(drawn), drawsSince(drawn, drawing)]).toEqual([2, []]);
});

test('it needs a mission in play, does no harm twice, and is no option', () => {
  expect(setUp().plays(end('won')).tries(drawAtTable)).toBeRefused('ma.mission');
  const twice = live(traitorMission).plays(drawAtTable, drawAtTable, ...quietTurn, harm(IG, 1));
  expect(current(twice)).toBe(2);
  expect(live(traitorMission).view.options.filter(({ action }) => action.drawAtTable)).toEqual([]);
});

test('it is told alike whatever the hidden cards were, and says which real cards to take', () => {
  const [one, other] = [1, 2].map((seed) => live({ ...traitorMission, seed }).plays(drawAtTable));
  expect(one.events).toEqual(other.events);
  const { details } = mandalorian.describe(one.events, one.folded.state, { member: 'bo' });
  expect(details.map(({ key }) => key)).toEqual([
    'ma.told.TableDrawsBegan',
    'ma.real-cards.skills',
    'ma.real-cards.planning',
    'ma.real-cards.events',
  ]);
});
