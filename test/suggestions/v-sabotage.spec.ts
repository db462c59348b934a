import { runToEnd, openAims, suggest } from '@debrief/game';
import { vSabotage } from '@debrief/v-sabotage';
import fc from 'fast-check';
import { boxWith, campaign, fullBox, TestGame } from '../../libs/v-sabotage/src/testing/game';

const nameOf = ({ challenge }) => challenge.replace('vs.challenge.', '');
const earning = (names) => Object.fromEntries(names.map((name) => [`vs.challenge.${name}`, 1]));
const everything = vSabotage.challenges.map(({ id }) => nameOf({ challenge: id }));

function suggested({ box = boxWith(), earned = [], recent = [] } = {}) {
  const tables = recent.map(({ folded }) => folded);
  const all = runToEnd(suggest(vSabotage, { box, progress: earning(earned) }, tables));
  return { all, for: (name) => all.find(({ aims }) => aims.map(nameOf).includes(name)) };
}

/** Plays a suggestion and wins every terrain, claiming one challenge on each. */
function verdictsOf(suggestion, name, box) {
  const over = suggestion.wins.reduce(
    (game) => game.wins({ claims: [name] }),
    new TestGame(box).plays(suggestion.action),
  );
  expect(over.state.setUp.overridden).toBe(false);
  return over.audits.filter((audit) => nameOf(audit) === name).map(({ verdict }) => verdict);
}

test.each([
  ['no expansion', boxWith(), 88],
  ['Résistance', boxWith({ expansions: ['resistance'] }), 95],
  ['both expansions', fullBox, 103],
])('with %s, each challenge within reach has a set-up on which the rules let it be earned', (_, box, points) => {
  const { all } = suggested({ box });
  expect(all.flatMap(({ aims }) => aims).reduce((sum, aim) => sum + aim.points, 0)).toBe(points);
  for (const suggestion of all) {
    for (const name of suggestion.aims.map(nameOf)) {
      const counts = verdictsOf(suggestion, name, box).some((verdict) => verdict !== 'refuted');
      expect([name, counts]).toEqual([name, true]);
    }
  }
});

test('a new squad is first offered one plain operation, with no handicap', () => {
  const [first] = suggested().all;
  expect(first.action.setUp).toMatchObject({ operations: ['green'], modes: ['xp'], modifiers: [], veteran: false });
  expect(first.aims.map(nameOf)).toEqual(expect.arrayContaining(['unhurt-sniper', 'gander-survives', 'no-alarm']));
  expect(first.notices.map(({ key }) => key)).toContain('vs.notice.assumed-headcount');
});

const withEverything = suggested({ box: fullBox });

test.each([
  ['veteran', { veteran: true, operations: ['greatsword'] }],
  ['three-dangers', { modifiers: ['three-dangers'], operations: ['one-eyed-ghost'] }],
  ['elite-escorts', { modifiers: ['elite-escorts'] }],
  ['ten-terrains', { modes: ['xp', 'campaign'] }],
  ['one-eyed-ghost', { operations: ['one-eyed-ghost'], modes: ['xp', 'lone-wolf'], commandos: ['sniper'] }],
  ['unhurt-butcher', { expansion: 'secret-weapons', commandos: expect.arrayContaining(['butcher']) }],
  ['unseen-by-dogs', { expansion: 'resistance' }],
])('the set-up for %s', (name, setUp) => {
  expect(withEverything.for(name).action.setUp).toMatchObject(setUp);
});

test('a modifier never comes along the way, and what a set-up rules out does not either', () => {
  const along = suggested().for('one-eyed-ghost').alongTheWay.map(nameOf);
  expect(along).toEqual(expect.arrayContaining(['unhurt-sniper', 'tnt']));
  for (const name of ['elite-escorts', 'three-dangers', 'two-uniforms', 'unhurt-medic', 'veteran'])
    expect(along).not.toContain(name);
});

test('it keeps to last time’s headcount, expansion and draws, and moves on to another operation', () => {
  const last = campaign({ operations: ['silence'], expansion: 'resistance', digital: ['events'] });
  const { setUp } = suggested({ box: fullBox, recent: [last] }).for('tnt').action;
  expect(setUp).toMatchObject({ operations: ['snowflake'], expansion: 'resistance', digital: ['events'] });
  expect(setUp.commandos.filter((commando) => commando !== 'gander')).toHaveLength(4);
});

test('nothing is suggested for a full sheet, or for a campaign that the box is too small for', () => {
  expect(suggested({ box: fullBox, earned: everything }).all).toEqual([]);
  const shortened = boxWith().operations.map(({ id }) => ({ operation: { id, stages: [[null]] } }));
  const small = suggested({ box: boxWith(...shortened) });
  expect(small.for('ten-terrains')).toBeUndefined();
  expect(small.for('veteran')).toBeDefined();
});

test('whatever is earned and owned, each open challenge is aimed at once, and no other', () => {
  const owned = fc.subarray(['resistance', 'secret-weapons']);
  const history = fc.constantFrom([], [campaign()], [campaign({ operations: ['green'], commandos: ['bruno'] })]);
  fc.assert(
    fc.property(owned, fc.subarray(everything), history, (expansions, earned, recent) => {
      const box = boxWith({ expansions });
      const aimed = suggested({ box, earned, recent }).all.flatMap(({ aims }) => aims.map(nameOf));
      const open = openAims(vSabotage, { box, progress: earning(earned) }).map(nameOf);
      expect(aimed.sort()).toEqual(open.sort());
      expect(aimed.filter((name) => earned.includes(name))).toEqual([]);
    }),
    { seed: 6, numRuns: 6 },
  );
});
