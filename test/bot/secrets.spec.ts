import { auditsOf, placeholderRandom, initialFoldedState, play, prospectsOf } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import fc from 'fast-check';
import { seeded } from '../../libs/game/src/testing/fixtures';
import { choose, seededDice } from './choose';
import { allOptions, appetite } from './mandalorian/player';
import { box } from './mandalorian/set-ups';

/** The last seat's secrets are what differs. `player-1` set the game up, and the onlooker holds no seat. */
const SEAT = 3;
const HOLDER = `player-${SEAT}`;
const viewers = ['player-1', 'player-2', 'onlooker'];
const json = JSON.stringify;

function twins(seed) {
  const [usual, other] = [seeded(seed), seeded(`other ${seed}`)];
  const randoms = [
    usual,
    (label) => (new RegExp(`/(motivations|skills|planning)/${SEAT}/`).test(label) ? other : usual)(label),
  ];
  return randoms.map((random) => ({ random, folded: initialFoldedState(mandalorian), events: [], moment: 0 }));
}

const attempt = ({ folded, moment }, action, member, random) =>
  play(mandalorian, folded, action, { box, progress: {}, member, random }, moment + 1);

function step(game, action, member) {
  const { folded, events } = attempt(game, action, member, game.random);
  return { ...game, folded, events, moment: game.moment + 1 };
}

/** All that a viewer can get at one moment, with what comes of trying each of the holder's own actions. */
function sight(game, member, probes) {
  const { folded, events } = game;
  return json([
    mandalorian.view(folded.state, { member }),
    mandalorian.describe(events, folded.state, { member }),
    prospectsOf(mandalorian, folded, 1),
    auditsOf(mandalorian, folded, 1),
    probes
      .flatMap((action) => [action, { override: { action } }])
      .map((action) => attempt(game, action, member, placeholderRandom).refusal ?? 'accepted'),
  ]);
}

/** What the table has seen with its own eyes, and the viewers' own secrets. Once these differ, so may the rest. */
function known({ events, folded: { state } }) {
  const own = state.seats.filter(({ number }) => number !== SEAT);
  return json([
    events.filter((event) => !mandalorian.isSecret(event)),
    own,
    state.turn?.seat === SEAT ? [] : state.planning.drawn,
  ]);
}

test('two games that differ only in another seat’s secrets look the same to every other viewer', () => {
  const compared = { motivation: 0, hand: 0, planning: 0 };
  const setUps = fc.record({
    mission: fc.constantFrom('advanced-1', 'advanced-2', 'advanced-3'),
    digital: fc.subarray(['skills', 'planning', 'events', 'motivations']),
  });

  const property = fc.property(fc.nat(), setUps, (seed, setUp) => {
    const dice = seededDice(seed);
    let games = twins(seed).map((game) => step(game, { setUp: { ...setUp, players: 3, mode: 'sandbox' } }, 'player-1'));
    for (const seat of [1, 2, 3]) games = games.map((game) => step(game, { takeSeats: [seat] }, `player-${seat}`));
    if (!setUp.digital.includes('motivations')) {
      games = games.map((game, twin) =>
        step(game, { enterMotivation: { seat: SEAT, card: twin ? 'traitor' : 'loyal' } }, HOLDER),
      );
    }
    games = games.map((game) => step(game, { beginLiveLog: true }, 'player-1'));

    // Few games would reach the last seat's turn, and so its planning cards, before the twins part.
    if (seed % 2) games = games.map((game) => step(game, { correct: { seat: SEAT } }, 'player-1'));

    while (games[0].moment < 40 && known(games[0]) === known(games[1])) {
      const [one, other] = games.map(({ folded }) => folded.state);
      const options = [allOptions(one), allOptions(other)];
      const probes = options
        .flat()
        .filter(({ member, prompted, secret }) => member === HOLDER && (prompted || secret))
        .map(({ action }) => action);
      for (const viewer of viewers) expect(sight(games[1], viewer, probes)).toBe(sight(games[0], viewer, probes));
      compared.motivation += Number(one.seats[SEAT - 1].motivation !== other.seats[SEAT - 1].motivation);
      compared.hand += Number(json(one.seats[SEAT - 1].hand) !== json(other.seats[SEAT - 1].hand));
      compared.planning += Number(json(one.planning) !== json(other.planning));

      const inOther = new Set(
        options[1].filter(({ refusal }) => !refusal).map(({ member, action }) => json([member, action])),
      );
      const common = options[0].filter(
        ({ member, action, menu }) => inOther.has(json([member, action])) && menu !== `motivation-${SEAT}`,
      );
      const move = choose(dice, common, appetite);
      if (!move) break;
      games = games.map((game) => step(game, move.action, move.member));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 25 });
  expect(Object.keys(compared).filter((secret) => !compared[secret])).toEqual([]);
});
