import { auditsOf, languages, prospectsOf } from '@debrief/game';
import { translate } from '../../libs/engine/src/graphql/translate';
import { playCampaign } from './bot';
import { mandalorianPlayer } from './mandalorian/player';
import { combinations } from './mandalorian/set-ups';
import { vSabotagePlayer } from './v-sabotage/player';
import { modeCombinations } from './v-sabotage/set-ups';

const asked = Number(process.env.BOT_CAMPAIGNS ?? 0);
const timeout = Math.max(180_000, asked * 3000);
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

test(
  'V-Sabotage: in every combination of modes the bot is never refused or stuck, pieces are conserved, and replay and undo agree',
  () => {
    const ends = seeds(asked || 30).map((seed) => {
      const { setUp, status, terrains } = playCampaign(vSabotagePlayer, seed).folded.state;
      return { modes: setUp.modes.join(), status, live: terrains.filter(({ log }) => log === 'live').length };
    });
    expect(new Set(ends.map(({ modes }) => modes)).size).toBe(modeCombinations.length);
    expect(ends.filter(({ status }) => status === 'won').length).toBeGreaterThan(ends.length / 4);
    expect(ends.reduce((sum, { live }) => sum + live, 0)).toBeGreaterThan(ends.length);
  },
  timeout,
);

test(
  'The Mandalorian: the same holds for every mission, mode and difficulty, played to an end',
  () => {
    const missions = seeds(asked || combinations.length).flatMap(
      (seed) => playCampaign(mandalorianPlayer, seed).folded.state.missions,
    );
    const played = new Set(missions.map(({ choices }) => [choices.mission, choices.mode, choices.difficulty].join()));
    // Story and mercenary missions take all three modes, and advanced ones two.
    expect(played.size).toBe((4 * 3 + 4 * 2 + 4 * 3) * 4);
    expect(missions.map(({ result }) => result)).toEqual(expect.arrayContaining(['won', 'lost', 'abandoned']));
    expect(missions.filter(({ log }) => log === 'live').length).toBeGreaterThan(missions.length / 2);
  },
  timeout,
);

test.each([
  ['V-Sabotage', vSabotagePlayer, 8],
  ['The Mandalorian', mandalorianPlayer, 20],
])('all that %s says while the bot plays can be put into every language', (_, player, campaigns) => {
  const said = new Map();
  const collect = (value) => {
    if (typeof value !== 'object' || !value) return;
    if (/^(vs|ma|verdict)\./.test(value.key)) said.set(JSON.stringify(value), value);
    else Object.values(value).forEach(collect);
  };
  for (const seed of seeds(campaigns)) {
    playCampaign(player, 101 + seed * 7, ({ events, folded, number }, game) => {
      const viewer = { member: 'player-1' };
      const view = game.view(folded.state, viewer);
      const spans = events.map((event) => game.spanOf(event));
      collect([game.describe(events, folded.state, viewer), view.guide, view.headline]);
      if (number % 10 === 1) collect([view, prospectsOf(game, folded, Math.max(...spans)), auditsOf(game, folded, 1)]);
    });
  }
  expect(said.size).toBeGreaterThan(500);
  for (const language of languages) {
    const texts = [...said.values()].map((message) => translate(message, language));
    expect(texts.filter((text) => /^$|undefined|null|[{}]| {2}/.test(text))).toEqual([]);
  }
});
