import { WHOLE_CAMPAIGN, type Game } from '@debrief/game';
import { challenges } from './challenges/challenges';
import { rewardRules } from './challenges/medals/track';
import { unlockMedalCards } from './challenges/medals/unlock';
import { propose } from './challenges/propose';
import { describe } from './history/describe';
import { historyRules } from './history/history';
import { turningPoints } from './history/turning-points';
import { statisticsRules } from './history/statistics';
import { catalog, say } from './locales/say';
import { initialState } from './model/state';
import { playLogRules } from './play-log/play-log';
import { en } from './reference/en';
import { es } from './reference/es';
import { fr } from './reference/fr';
import { boxRules } from './rules/box/box-rules';
import { boxUpdate } from './rules/box/update';
import { decide } from './rules/decide';
import type { VSabotage } from './rules/game-types';
import { evolve } from './state/evolve';
import { campaignTitle, terrainName } from './state/terrains';
import { view } from './view/view';

export const vSabotage: Game<VSabotage> = {
  id: 'v-sabotage',
  name: say('vs.box.base'),
  rulesVersion: 4,
  catalog,
  reference: { en, fr, es },
  box: boxRules,
  boxUpdate,
  challenges,
  history: historyRules,
  turningPoints,
  statistics: statisticsRules,
  playLog: playLogRules,
  rewards: rewardRules,
  initial: initialState,
  decide: (state, action, context) => decide({ ...context, state, challenges }, action),
  award: unlockMedalCards,
  propose,
  evolve,
  isSecret: () => false,
  view,
  describe,
  title: campaignTitle,
  isOver: ({ status }) => status !== 'playing',
  spanOf: (event) => ('terrain' in event ? event.terrain : 'span' in event ? event.span : WHOLE_CAMPAIGN),
  spanOpeningEvents: ['TerrainBegan', 'TwinBegan', 'LiveLogBegan', 'KeyMomentsBegan'],
  reauditingEvents: ['RouteChanged'],
  span(state, number) {
    const { status, overrides = 0 } = state.terrains[number - 1] ?? {};
    if (!status || status === 'ahead') return undefined;
    const caveats = [
      ...(state.setUp.overridden ? [say('vs.caveat.set-up-overridden')] : []),
      ...(overrides ? [say('vs.caveat.overrides', { count: overrides })] : []),
    ];
    return { name: terrainName(state, number), open: status === 'in-play', imported: state.setUp.fromLog, caveats };
  },
};
