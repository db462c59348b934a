import { WHOLE_CAMPAIGN, type Game } from '@debrief/game';
import { decideEntry, evolveBox } from './box/entries';
import { shippedBox } from './box/shipped';
import { boxUpdate } from './box/update';
import { unstarted } from './campaign/campaign';
import { terrainName } from './campaign/terrains';
import { decide } from './campaign/decide';
import { describe } from './campaign/describe';
import { evolve } from './campaign/evolve';
import { title } from './campaign/names';
import { view } from './table/view';
import { propose } from './challenges/propose';
import { challenges } from './challenges/sheet';
import { history } from './history/history';
import { rewards } from './medals/rewards';
import { catalog, say } from './locales/say';
import { logbook } from './logbook/logbook';
import { unlockMedalCards } from './medals/unlock';
import { reference } from './reference/reference';
import type { VSabotage } from './types';

export const vSabotage: Game<VSabotage> = {
  id: 'v-sabotage',
  name: say('vs.box.base'),
  rulesVersion: 2,
  catalog,
  reference,
  box: { initial: shippedBox, decide: decideEntry, evolve: evolveBox },
  boxUpdate,
  challenges,
  history,
  playLog: logbook,
  rewards,
  initial: unstarted,
  decide,
  award: unlockMedalCards,
  propose,
  evolve,
  isSecret: () => false,
  view,
  describe,
  title,
  spanOf: (event) => ('terrain' in event ? event.terrain : 'span' in event ? event.span : WHOLE_CAMPAIGN),
  spanOpeningEvents: ['TerrainBegan', 'TwinBegan', 'LiveLogBegan'],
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
