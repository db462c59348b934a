import { auditsOf, languages, prospectsOf } from '@debrief/game';
import { vSabotage } from '@debrief/v-sabotage';
import { translate } from '../../apps/api/src/graphql/translate';
import { playCampaign } from './bot';
import { modeCombinations } from './set-ups';

const campaigns = Number(process.env.BOT_CAMPAIGNS ?? 60);

test(
  'in every combination of modes the bot is never refused or stuck, pieces are conserved, and replay and undo agree',
  () => {
    const totals = { moments: 0, longest: 0, won: 0, liveTerrains: 0 };
    const [modes, types, earned] = [new Set(), new Set(), new Set()];
    for (let seed = 1; seed <= campaigns; seed++) {
      const { moments, table, progress } = playCampaign(seed, ({ events }) =>
        events.forEach(({ type }) => types.add(type)),
      );
      modes.add(table.state.setUp.modes.join());
      Object.keys(progress).forEach((challenge) => earned.add(challenge));
      totals.moments += moments.length;
      totals.longest = Math.max(totals.longest, moments.length);
      totals.won += Number(table.state.status === 'won');
      totals.liveTerrains += table.state.terrains.filter(
        ({ log, status }) => log === 'live' && status === 'won',
      ).length;
    }
    if (process.env.BOT_CAMPAIGNS) {
      const unearned = vSabotage.challenges.map(({ id }) => id).filter((id) => !earned.has(id));
      console.log({ campaigns, ...totals, eventTypes: types.size, unearned });
    }
    expect(modes.size).toBe(modeCombinations.length);
    expect(totals.won).toBeGreaterThan(campaigns / 4);
    expect(totals.liveTerrains).toBeGreaterThan(campaigns);
  },
  Math.max(120_000, campaigns * 2000),
);

test('all that the game says while the bot plays can be put into every language', () => {
  const said = new Map();
  const collect = (value) => {
    if (typeof value !== 'object' || !value) return;
    if (/^(vs|verdict)\./.test(value.key)) said.set(JSON.stringify(value), value);
    else Object.values(value).forEach(collect);
  };
  for (let seed = 101; seed <= 112; seed++) {
    playCampaign(seed, ({ events, table, number }, view) => {
      const span = view.terrains.findLast(({ status }) => status !== 'ahead').number;
      collect([vSabotage.describe(events, table.state, { member: 'bot' }), view.guide, view.headline]);
      if (number % 10 === 1) collect([view, prospectsOf(vSabotage, table, span), auditsOf(vSabotage, table, span - 1)]);
    });
  }
  expect(said.size).toBeGreaterThan(500);
  for (const language of languages) {
    const broken = [...said.values()]
      .map((message) => translate(message, language))
      .filter((text) => /^$|undefined|null|[{}]|  /.test(text));
    expect(broken).toEqual([]);
  }
});
