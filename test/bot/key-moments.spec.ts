import { auditsOf } from '@debrief/game';
import { vSabotage } from '@debrief/v-sabotage';
import { logged } from '../../libs/v-sabotage/src/challenges/testing/log';
import { nameOf, sheet } from '../../libs/v-sabotage/src/challenges/testing/sheet';
import { playCampaign } from './bot';
import { seededDice } from './choose';
import { asKeyMoments, withStanding } from './v-sabotage/key-moments';
import { nextMove, vSabotagePlayer } from './v-sabotage/player';

const campaigns = Number(process.env.BOT_CAMPAIGNS ?? 6);

const earned = (folded, terrain) =>
  auditsOf(vSabotage, folded, terrain).flatMap(({ challenge, verdict }) => (verdict === 'refuted' ? [] : challenge));

function livePlayer(seed, dice) {
  const thinner = ['begin-key-moments', 'thin-live', 'drop-live'];
  const next = (state) => {
    const { options, terrains } = vSabotage.view(state, { member: 'bot' });
    const kept = options.filter(({ menu, prompted }) => !thinner.includes(menu) && (state.live || prompted));
    return nextMove(dice, { options: kept, terrains });
  };
  return { ...vSabotagePlayer(seed, dice), next };
}

test(
  'the bot’s live terrains earn the same challenges when they are replayed as key moments',
  () => {
    const compared = [];
    for (let seed = 1; seed <= campaigns; seed++) {
      const { setUp, box } = livePlayer(seed, seededDice(seed));
      const { moments, folded: live } = playCampaign(livePlayer, seed);
      const replayed = asKeyMoments({ setUp, box, live, moments: moments.slice(1).map(({ events }) => events) });
      for (const { number } of live.state.terrains.filter(({ status }) => status === 'won')) {
        expect([seed, number, earned(replayed.folded, number)]).toEqual([seed, number, earned(live, number)]);
        compared.push(earned(live, number));
      }
    }
    expect(compared.length).toBeGreaterThan(campaigns);
    expect(new Set(compared.flat()).size).toBeGreaterThan(10);
  },
  Math.max(120_000, campaigns * 5000),
);

/** Key moments do not follow equipment, or +1 AP tokens unless that modifier is chosen. */
const ASKED = [
  'no-grenade',
  'no-first-aid',
  'no-crowbar',
  'no-panzerfaust',
  'no-binoculars',
  'unused-silent-weapon',
  'no-bonus-ap',
];

function replay(setUp, steps) {
  const { game } = logged(setUp, steps);
  const moments = game.moments.slice(1);
  const full = { operations: ['silence'], commandos: ['sniper', 'medic'], ...setUp };
  return asKeyMoments({ setUp: full, box: game.box, moments, live: game.folded });
}

describe.each(sheet)('%s in key moments', (...[id, setUp, earns, misses, , missedSetUp = setUp]) => {
  const asked = ASKED.includes(nameOf(id));
  // Heal is a key moment, and it uses a kit.
  const missUnseen = asked && id !== 'vs.challenge.no-first-aid';

  test(`${id}: it is ${asked ? 'asked about, and attested' : 'proven without a claim'}`, () => {
    expect(replay(setUp, earns).audit(nameOf(id))).toMatchObject(
      asked ? { verdict: 'attested', claimed: true } : { verdict: 'proven', claimed: false },
    );
  });

  test(`${id}: a near miss earns nothing, and is ${missUnseen ? 'left to the players' : 'ruled out'}`, () => {
    const game = replay(missedSetUp, misses);
    expect(game.audit(nameOf(id))).toBeUndefined();
    expect(withStanding(game.folded, game.state.lastWon, missUnseen ? 'possible' : 'ruled-out')).toContain(id);
  });
});

test('vs.challenge.no-bonus-ap: key moments prove it once the modifier is chosen, which makes 36 of the 42', () => {
  const [id, , earns] = sheet.find(([each]) => each === 'vs.challenge.no-bonus-ap');
  expect(replay({ modifiers: ['no-bonus-ap'] }, earns).audit(nameOf(id)).verdict).toBe('proven');
  expect(sheet.length - ASKED.length + 1).toBe(36);
});
