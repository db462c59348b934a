import { runToEnd, suggest } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { boxWith, TestGame } from '../../libs/mandalorian/src/testing/game';

const nameOf = ({ challenge, box }) => challenge.replace('ma.challenge.', '') + (box ? `/${box}` : '');
const won = (mission, more = {}) => ({ setUp: { mission, outcome: { result: 'won' }, ...more } });
const played = (...actions) => new TestGame().plays(...actions);

function suggested(recent = [], box = boxWith()) {
  const progress = Object.assign({}, ...recent.map((game) => game.progress));
  const all = runToEnd(
    suggest(
      mandalorian,
      { box, progress },
      recent.map(({ folded }) => folded),
    ),
  );
  return { all, for: (name) => all.find(({ aims }) => aims.map(nameOf).includes(name)) };
}

test.each([
  ['a new squad', [], 35],
  ['a solo player', [played(won('story-2', { players: 1 }))], 35],
  ['four on Expert', [played(won('story-1', { players: 4, difficulty: 'expert' }))], 34],
])('for %s, each open box has a set-up on which the rules let it be earned', (_, recent, open) => {
  const { all } = suggested(recent);
  expect(all.flatMap(({ aims }) => aims)).toHaveLength(open);
  for (const { action, wins, continues, aims } of all) {
    const over = (recent[continues] ?? new TestGame()).plays(action, ...wins);
    const mission = over.folded.state.missions.length;
    const claimed = over.plays({ claim: { mission, challenges: aims.map(({ challenge }) => challenge) } });
    const earned = claimed.audits.filter(({ verdict }) => verdict !== 'refuted').map(nameOf);
    expect(earned).toEqual(expect.arrayContaining(aims.map(nameOf)));
  }
});

test('a new squad is first offered story mission 1 on Novice', () => {
  const [first] = suggested().all;
  expect(first.action.setUp).toMatchObject({ mission: 'story-1', difficulty: 'novice', bis: false });
  expect([first.aims.map(nameOf), first.continues]).toEqual([['history-repeats/novice'], null]);
});

describe('with a run going', () => {
  const run = played(won('story-1', { players: 3, difficulty: 'veteran' }), won('story-2'));

  test('its next step comes first, in its campaign, even an older one', () => {
    expect(suggested([run]).all[0]).toMatchObject({
      continues: 0,
      action: { setUp: { mission: 'story-3', players: 3 } },
    });
    expect(suggested([played(won('story-4')), run]).for('history-repeats/veteran')).toMatchObject({
      continues: 1,
      action: { setUp: { mission: 'story-3', difficulty: 'veteran' } },
    });
  });

  test('a mission that would break it starts another campaign, with the same players', () => {
    const { for: aimedAt } = suggested([run]);
    expect(aimedAt('mission-1-bis')).toMatchObject({ continues: null, action: { setUp: { players: 3 } } });
    expect(aimedAt('expert-bounty-hunter/3').continues).toBeNull();
    expect(aimedAt('mission-3-bis').continues).toBe(0);
    expect(aimedAt('legendary-mercenary/2C').continues).toBe(0);
  });

  test('once it is lost, it starts again from mission 1', () => {
    const lost = run.plays({ setUp: { mission: 'story-3', outcome: { result: 'lost' } } });
    expect(suggested([lost]).for('history-repeats/veteran').action.setUp.mission).toBe('story-1');
  });
});

test('a campaign with a mission in play is left alone', () => {
  const { all } = suggested([played({ setUp: { mission: 'story-1' } })]);
  expect(new Set(all.map(({ continues }) => continues))).toEqual(new Set([null]));
});

test('ma.advanced.required, ma.advanced.players: the team holds the required character, and a second player', () => {
  const box = boxWith({ mission: { id: 'advanced-2', required: 'burg' } });
  const { setUp } = suggested([played(won('story-2', { players: 1 }))], box).for('trust-no-one/2').action;
  expect(setUp).toMatchObject({ mission: 'advanced-2', players: 2, characters: expect.arrayContaining(['burg']) });
});
