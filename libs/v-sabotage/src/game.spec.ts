import { foldEvents, initialFoldedState } from '@debrief/game';
import fc from 'fast-check';
import { modifiers, vSabotage } from '.';
import { boxWith, campaign } from './testing/game';

const box = boxWith(
  { expansions: ['resistance', 'secret-weapons'] },
  { operation: { id: 'silence', stages: [[null, null], [null]] } },
);
const pointsOf = new Map(vSabotage.challenges.map(({ id, points }) => [id, points]));
const ids = [...pointsOf.keys()];
const team = ['sniper', 'sapper', 'gander'];
const terrain = fc.integer({ min: 1, max: 3 });

const setUps = fc.record({
  modes: fc.constantFrom(['campaign'], ['campaign', 'xp']),
  operations: fc.shuffledSubarray(['greatsword', 'silence', 'one-eyed-ghost'], { minLength: 2 }),
  commandos: fc.constant(team),
  expansion: fc.constantFrom('none', 'resistance', 'secret-weapons'),
  veteran: fc.boolean(),
  modifiers: fc.subarray([...modifiers]),
});
const debriefs = fc.record({
  result: fc.constantFrom(...Array(9).fill('won'), 'lost'),
  eliminated: fc.oneof(fc.constant(null), fc.subarray(team, { maxLength: 1 })),
  replacements: fc.constantFrom([], [], [], ['scout']),
  claims: fc.subarray(ids, { maxLength: 6 }),
});
const steps = fc.oneof(
  { weight: 6, arbitrary: fc.record({ debriefTerrain: debriefs }) },
  {
    weight: 1,
    arbitrary: fc.record({ claim: fc.record({ terrain, challenges: fc.subarray(ids, { maxLength: 3 }) }) }),
  },
  { weight: 1, arbitrary: fc.record({ withdrawal: fc.nat() }) },
);

/** Aims a step at the game as it stands, so that most steps are accepted. */
function actionOf(game, step) {
  if (step.claim) return step;
  if (step.debriefTerrain) {
    const inPlay = game.view.terrains.findLast(({ status }) => status === 'in-play');
    return { debriefTerrain: { ...step.debriefTerrain, terrain: inPlay?.number } };
  }
  const claimed = game.audits.filter((audit) => audit.claimed);
  const { span = 1, challenge = ids[0] } = claimed[step.withdrawal % claimed.length] ?? {};
  return { withdrawClaim: { terrain: span, challenge } };
}

test('vs.challenge.when: any debriefed campaign replays, counts only sound verdicts, and cites real moments', () => {
  const property = fc.property(setUps, fc.array(steps, { minLength: 6, maxLength: 20 }), (setUp, script) => {
    const game = script.reduce(
      (before, step) => {
        const action = actionOf(before, step);
        return 'refusal' in before.tries(action) ? before : before.plays(action);
      },
      campaign(setUp, { box }),
    );
    const { audits, medals, view } = game;

    const log = JSON.parse(JSON.stringify(game.moments));
    const replayed = log.reduce(
      (folded, events, at) => foldEvents(vSabotage, folded, events, at + 1),
      initialFoldedState(vSabotage),
    );
    expect(replayed).toEqual(game.folded);

    const counted = audits.filter(({ verdict }) => verdict === 'proven' || verdict === 'attested');
    for (const { span, conditions } of counted) {
      expect(view.terrains[span - 1].status).toBe('won');
      expect(conditions.map(({ finding }) => finding)).not.toContain('fails');
    }
    const points = [...new Set(counted.map(({ challenge }) => challenge))].reduce(
      (sum, id) => sum + pointsOf.get(id),
      0,
    );
    expect(medals.reduce((sum, { ticked }) => sum + ticked, 0)).toBe(Math.min(points, 88));
    if (view.status === 'playing')
      expect(view.medalCards).toHaveLength(setUp.modes.includes('xp') && points >= 5 ? 1 : 0);

    for (const { challenge, span, claimed, evidence } of audits) {
      expect(evidence).not.toEqual([]);
      expect(evidence.filter((moment) => !log[moment - 1])).toEqual([]);
      const cited = evidence.flatMap((moment) => log[moment - 1]);
      expect(cited).toContainEqual(
        expect.objectContaining(
          claimed ? { type: 'ChallengeClaimed', span, challenge } : { type: 'TerrainWon', terrain: span },
        ),
      );
    }
  });
  fc.assert(property, { seed: 1944, numRuns: 25 });
});
