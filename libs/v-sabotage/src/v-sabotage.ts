import { WHOLE_CAMPAIGN, type Game } from '@debrief/game';
import { decideEntry, evolveBox } from './box/entries';
import { publishedBox } from './box/published';
import { terrainName, unstarted } from './campaign/campaign';
import { decide } from './campaign/decide';
import { describe } from './campaign/describe';
import { evolve } from './campaign/evolve';
import { title, view } from './campaign/view';
import { challenges } from './challenges/sheet';
import { catalog, say } from './locales/say';
import { unlockMedalCards } from './medals/unlock';
import type { VSabotage } from './types';

export const vSabotage: Game<VSabotage> = {
  id: 'v-sabotage',
  name: say('vs.box.base'),
  rulesVersion: 1,
  catalog,
  box: { initial: publishedBox, decide: decideEntry, evolve: evolveBox },
  challenges,
  initial: unstarted,
  decide,
  award: unlockMedalCards,
  evolve,
  view,
  describe,
  title,
  spanOf: (event) => ('terrain' in event ? event.terrain : 'span' in event ? event.span : WHOLE_CAMPAIGN),
  span(state, number) {
    const status = state.terrains[number - 1]?.status;
    if (!status || status === 'ahead') return undefined;
    return { name: terrainName(state, number), open: status === 'in-play' };
  },
};
