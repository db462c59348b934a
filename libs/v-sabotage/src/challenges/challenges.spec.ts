import { vSabotage } from '..';
import { boxWith, campaign } from '../testing/game';

const [R, SW, G] = ['resistance', 'secret-weapons', 'ghost'];
const four = ['sniper', 'sapper', 'medic', 'officer'];
const nameOf = (id) => id.replace('vs.challenge.', '');
const inARow = (count) => Array.from({ length: count }, () => [null]);
const box = boxWith(
  { expansions: [R, SW] },
  { operation: { id: 'green', stages: inARow(1) } },
  { operation: { id: 'snowflake', stages: inARow(4) } },
  { operation: { id: 'time-pencil', stages: inARow(5) } },
  { operation: { id: 'wipe', stages: [[null], [null], [null], [null, null]] } },
  { terrain: { id: 'route-de-foret', commandos: 2 } },
);

const only = (operation, more = {}) => ({ operations: [operation], ...more });
const chain = (...operations) => ({ modes: ['campaign'], operations });
const team = (...commandos) => ({ commandos });
const forest = (...commandos) => ({ terrain: 'route-de-foret', operations: [], commandos });
const wolf = { modes: ['xp', 'lone-wolf'], commandos: ['scout'] };
const dangers = { modifiers: ['three-dangers'] };

/** Wins the terrains before the given one, which is then debriefed with the report. */
function played(setUp, { terrain = 1, result = 'won', ...report } = {}, claims = []) {
  let game = campaign(setUp, { box });
  for (let number = 1; number < terrain; number++) game = game.wins({ terrain: number });
  return game.plays({ debriefTerrain: { terrain, result, ...report, claims } });
}

const auditOf = (id, setUp, report, claims) => played(setUp, report, claims).audit(nameOf(id), report?.terrain ?? 1);

/** The book's sheet: id, points, box, then a set-up and a debrief that allow the challenge. */
const sheet = {
  combat: [
    ['vs.challenge.gas-barrel', 2, 'either', { expansion: R }],
    ['vs.challenge.goliath', 4, SW, { expansion: SW }],
    ['vs.challenge.mg42-nest', 4],
    ['vs.challenge.tnt', 4],
    ['vs.challenge.double-rescue', 7, null, team('medic', 'scout')],
  ],
  equipment: [
    ['vs.challenge.no-grenade', 1],
    ['vs.challenge.no-first-aid', 1],
    ['vs.challenge.no-crowbar', 1],
    ['vs.challenge.no-panzerfaust', 1, SW, { expansion: SW }],
    ['vs.challenge.no-binoculars', 1, R, { expansion: R }],
    ['vs.challenge.unused-silent-weapon', 4],
  ],
  modifiers: [
    ['vs.challenge.elite-escorts', 2],
    ['vs.challenge.no-bonus-ap', 4],
    ['vs.challenge.no-loot', 4],
    ['vs.challenge.mp40-reinforcements', 4],
    ['vs.challenge.three-dangers', 7, null, only('snowflake'), { terrain: 4 }],
  ],
  operations: [
    ['vs.challenge.quick-exit', 1, null, team('scout', 'gander'), { eliminated: ['gander'] }],
    ['vs.challenge.lone-survivor', 2],
    ['vs.challenge.veteran', 4, null, { veteran: true }, { terrain: 3 }],
    ['vs.challenge.five-terrains', 4, null, only('time-pencil'), { terrain: 5 }],
    ['vs.challenge.ten-terrains', 7, null, chain('green', 'snowflake', 'time-pencil'), { terrain: 10 }],
    ['vs.challenge.one-eyed-ghost', 7, G, only('one-eyed-ghost', wolf), { terrain: 4 }],
  ],
  commandos: [
    ['vs.challenge.unhurt-sniper', 1],
    ['vs.challenge.unhurt-sapper', 1],
    ['vs.challenge.unhurt-medic', 1],
    ['vs.challenge.unhurt-officer', 1],
    ['vs.challenge.unhurt-scout', 1, null, team('scout')],
    ['vs.challenge.gander-survives', 1, G, team('scout', 'gander')],
    ['vs.challenge.unhurt-death-cheater', 1, G, team('death-cheater')],
    ['vs.challenge.unhurt-spy', 1, R, { expansion: R, ...team('spy') }],
    ['vs.challenge.unhurt-soe-agent', 1, R, { expansion: R, ...team('soe-agent') }],
    ['vs.challenge.unhurt-saboteur', 1, R, { expansion: R, ...team('saboteur') }],
    ['vs.challenge.unhurt-gunner', 1, SW, { expansion: SW, ...team('gunner') }],
    ['vs.challenge.unhurt-intelligence-agent', 1, SW, { expansion: SW, ...team('intelligence-agent') }],
    ['vs.challenge.unhurt-butcher', 1, SW, { expansion: SW, ...team('butcher') }],
    ['vs.challenge.one-with-three-xp', 1, null, { modes: ['xp'] }, { terrain: 3 }],
    ['vs.challenge.four-with-three-xp', 2, null, only('wipe', { modes: ['xp'] }), { terrain: 4, ...team('medic') }],
  ],
  stealth: [
    ['vs.challenge.unseen-by-dogs', 1, R, { expansion: R }],
    ['vs.challenge.alarm-off', 2],
    ['vs.challenge.two-unseen', 2, null, team('medic', 'scout')],
    ['vs.challenge.two-uniforms', 2, null, team('medic', 'scout')],
    ['vs.challenge.no-alarm', 4, null, forest('medic', 'scout', 'gander')],
  ],
};
const rows = Object.entries(sheet).flatMap(([category, lines]) =>
  lines.map(([id, points, needs = null, setUp = {}, report = {}]) => [id, { category, points, needs, setUp, report }]),
);

test('vs.challenge.when: the sheet has the book’s 42 challenges, in its order', () => {
  expect(rows).toHaveLength(42);
  expect(vSabotage.challenges.map(({ id, points, category, needs }) => [id, points, category.key, needs?.key])).toEqual(
    rows.map(([id, { points, category, needs }]) => [
      id,
      points,
      `vs.category.${category}`,
      needs ? `vs.box.${needs}` : undefined,
    ]),
  );
});

test.each([
  [103, [R, SW]],
  [98, [SW]],
  [95, [R]],
  [88, []],
])('vs.medal.track: %i points are within reach with %j', (total, expansions) => {
  const reachable = vSabotage.challenges.filter((each) => each.withinReach(boxWith({ expansions })));
  expect(reachable.reduce((sum, { points }) => sum + points, 0)).toBe(total);
});

test.each(rows)('%s: a claim earns its points on a won terrain, and is refuted on a lost one', (id, row) => {
  const earned = (result) => {
    const game = played(row.setUp, { ...row.report, result }, [id]);
    return { ...game.audit(nameOf(id), row.report.terrain ?? 1), counted: id in game.context.progress };
  };
  expect(earned('won')).toMatchObject({ verdict: expect.stringMatching(/^(attested|proven)$/), counted: true });
  expect(earned('lost')).toMatchObject({ verdict: 'refuted', reason: { key: 'vs.reason.lost' }, counted: false });
});

test.each(rows.filter(([, { needs }]) => needs && needs !== G))(
  '%s: owning its box is not playing with it',
  (id, { needs }) => {
    for (const expansion of ['none', R, SW]) {
      const inPlay = needs === 'either' ? expansion !== 'none' : expansion === needs;
      expect(auditOf(id, { expansion }, {}, [id]).reason.key === 'vs.reason.box').toBe(!inPlay);
    }
  },
);

test.each(rows.filter(([id]) => /unhurt|gander/.test(id)))(
  '%s: its commando must begin the terrain and survive it',
  (id, { setUp }) => {
    const commando = nameOf(id).replace(/^unhurt-|-survives$/, '');
    const refutation = (commandos, report) => {
      const { verdict, reason } = auditOf(id, { ...setUp, commandos }, report, [id]);
      return `${verdict} ${reason.key}`;
    };
    const other = commando === 'medic' ? 'scout' : 'medic';
    expect(refutation(['bruno'], {})).toBe('refuted vs.reason.absent');
    expect(refutation(['bruno', commando], { eliminated: [commando] })).toBe('refuted vs.reason.eliminated');
    // Gander never joins as a replacement.
    if (commando === 'gander') return;
    expect(refutation(['bruno', other], { eliminated: [other], replacements: [commando] })).toBe(
      'refuted vs.reason.replacement',
    );
  },
);

test.each([
  ['vs.challenge.double-rescue', 'small-team', team('medic', 'gander'), {}],
  ['vs.challenge.two-unseen', 'one-entered', team('medic', 'gander'), {}],
  ['vs.challenge.two-uniforms', 'small-team', team('medic', 'gander'), {}],
  ['vs.challenge.quick-exit', 'eliminated', {}, { eliminated: ['medic'] }],
  ['vs.challenge.no-alarm', 'crowded', forest('medic', 'scout', 'sniper'), {}],
  ['vs.challenge.one-with-three-xp', 'mode', {}, {}],
  ['vs.challenge.four-with-three-xp', 'mode', {}, {}],
  ['vs.challenge.four-with-three-xp', 'small-team', { modes: ['xp'], ...team(...four.slice(1), 'gander') }, {}],
  ['vs.challenge.four-with-three-xp', 'small-team', { modes: ['xp'] }, { eliminated: ['medic'] }],
  ['vs.challenge.lone-survivor', 'more-left', {}, { eliminated: four.slice(2) }],
  ['vs.challenge.lone-survivor', 'one-entered', team('medic', 'gander'), { eliminated: ['gander'] }],
  ['vs.challenge.lone-survivor', 'more-left', {}, { eliminated: four.slice(1), replacements: ['scout'] }],
  ['vs.challenge.three-dangers', 'too-short', dangers, { terrain: 3 }],
  ['vs.challenge.three-dangers', 'too-short', { ...chain('silence', 'greatsword'), ...dangers }, { terrain: 5 }],
  ['vs.challenge.three-dangers', 'operation-goes-on', only('snowflake', dangers), { terrain: 3 }],
  ['vs.challenge.veteran', 'veteran', {}, { terrain: 3 }],
  ['vs.challenge.veteran', 'operation-goes-on', { veteran: true }, { terrain: 2 }],
  ['vs.challenge.veteran', 'green', only('green', { veteran: true }), {}],
  ['vs.challenge.veteran', 'lone-terrain', { ...forest('scout'), veteran: true }, {}],
  ['vs.challenge.five-terrains', 'too-short', only('snowflake'), { terrain: 4 }],
  ['vs.challenge.five-terrains', 'operation-goes-on', only('wipe'), { terrain: 4 }],
  ['vs.challenge.five-terrains', 'campaign-goes-on', chain('snowflake', 'green', 'silence'), { terrain: 5 }],
  ['vs.challenge.ten-terrains', 'too-short', chain('snowflake', 'time-pencil'), { terrain: 9 }],
  ['vs.challenge.ten-terrains', 'campaign-goes-on', chain('wipe', 'time-pencil', 'green'), { terrain: 10 }],
  ['vs.challenge.one-eyed-ghost', 'mode', only('one-eyed-ghost', team('scout')), { terrain: 4 }],
  ['vs.challenge.one-eyed-ghost', 'other-operation', wolf, { terrain: 3 }],
  ['vs.challenge.one-eyed-ghost', 'operation-goes-on', only('one-eyed-ghost', wolf), { terrain: 3 }],
])('%s: a near miss is not proven, and its claim is refuted as %s', (id, reason, setUp, report) => {
  expect(auditOf(id, setUp, report, [])).toBeUndefined();
  expect(auditOf(id, setUp, report, [id])).toMatchObject({
    verdict: 'refuted',
    reason: { key: `vs.reason.${reason}` },
  });
});

test.each([
  ['vs.challenge.elite-escorts', 'the modifier chosen', { modifiers: ['elite-escorts'] }, {}],
  ['vs.challenge.three-dangers', 'the modifier and four terrains', only('snowflake', dangers), { terrain: 4 }],
  [
    'vs.challenge.three-dangers',
    'One Eyed Ghost on Veteran',
    only('one-eyed-ghost', { veteran: true }),
    { terrain: 4 },
  ],
  ['vs.challenge.lone-survivor', 'one of two left', team('medic', 'scout'), { eliminated: ['medic'] }],
  ['vs.challenge.lone-survivor', 'one left with Gander', team('medic', 'scout', 'gander'), { eliminated: ['medic'] }],
  [
    'vs.challenge.veteran',
    'an operation within a campaign',
    { ...chain('silence', 'green'), veteran: true },
    { terrain: 3 },
  ],
  ['vs.challenge.five-terrains', 'an operation that ends on twins', only('wipe'), { terrain: 5 }],
  ['vs.challenge.five-terrains', 'an operation within a campaign', chain('time-pencil', 'green'), { terrain: 5 }],
  ['vs.challenge.five-terrains', 'a campaign of short operations', chain('greatsword', 'silence'), { terrain: 5 }],
  ['vs.challenge.ten-terrains', 'exactly ten', chain('wipe', 'time-pencil'), { terrain: 10 }],
  ['vs.challenge.one-eyed-ghost', 'a Lone Wolf’s win', only('one-eyed-ghost', wolf), { terrain: 4 }],
  ['vs.challenge.gander-survives', 'nobody eliminated', team('scout', 'gander'), { eliminated: [] }],
])('%s: proven unasked by %s, unless the terrain is lost', (id, _what, setUp, report) => {
  expect(auditOf(id, setUp, report, [])).toMatchObject({ verdict: 'proven', claimed: false });
  expect(auditOf(id, setUp, { ...report, result: 'lost' }, [])).toBeUndefined();
});

test.each([
  ['an ordinary win', { expansion: SW, modes: ['xp'] }, { eliminated: [] }],
  ['silence about who fell', team('scout', 'medic', 'gander'), {}],
  ['a modifier that only a live log could check', { modifiers: ['no-bonus-ap', 'no-loot', 'mp40-reinforcements'] }, {}],
  ['a long operation without the three dangers', only('snowflake'), { terrain: 4 }],
])('vs.challenge.when: nothing is proven by %s', (_what, setUp, report) => {
  expect(played(setUp, report).audits).toEqual([]);
});

test('vs.challenge.five-terrains: its evidence is every win, with a caveat where a length is assumed', () => {
  const known = played(chain('greatsword', 'silence'), { terrain: 5 }).audit('five-terrains', 5);
  expect(known).toMatchObject({ evidence: expect.arrayContaining([2, 3, 4, 5, 6]), caveats: [] });
  const assumed = played(chain('greatsword', 'flail'), { terrain: 5 }).audit('five-terrains', 5);
  expect(assumed.caveats).toEqual([{ key: 'vs.caveat.assumed-terrains', params: { names: ['Flail'] } }]);
});
