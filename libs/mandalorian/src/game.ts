import { WHOLE_CAMPAIGN, type Game } from '@debrief/game';
import { challenges } from './challenges/challenges';
import { propose } from './challenges/propose';
import { describe } from './history/describe';
import { explicitAction } from './history/amending';
import { historyRules } from './history/history';
import { turningPoints } from './history/turning-points';
import { secretRules } from './history/secrets';
import { statisticsRules } from './history/statistics';
import { catalog, say } from './locales/say';
import { isSecret } from './model/events';
import { missionName } from './model/missions';
import { initialState } from './model/state';
import { playLogRules } from './play-log/play-log';
import { en } from './reference/en';
import { es } from './reference/es';
import { fr } from './reference/fr';
import { boxRules } from './rules/box/box-rules';
import { boxUpdate } from './rules/box/update';
import { decide } from './rules/decide';
import type { Mandalorian } from './rules/game-types';
import { evolve } from './state/evolve';
import { spoilers } from './view/spoilers';
import { view } from './view/view';

export const mandalorian: Game<Mandalorian> = {
  id: 'mandalorian',
  name: say('ma.name.game'),
  rulesVersion: 2,
  catalog,
  reference: { en, fr, es },
  box: boxRules,
  spoilers,
  challenges,
  history: historyRules,
  turningPoints,
  statistics: statisticsRules,
  playLog: playLogRules,
  secrets: secretRules,
  initial: initialState,
  decide: (state, action, context) => decide({ ...context, state, challenges }, action),
  withExplicitChoices: explicitAction,
  boxUpdate,
  award: () => [],
  propose,
  evolve,
  isSecret,
  view,
  describe,
  title: () => say('ma.name.game'),
  isOver: () => false,
  spanOf: (event) => ('mission' in event ? event.mission : 'span' in event ? event.span : WHOLE_CAMPAIGN),
  spanOpeningEvents: ['MissionSetUp'],
  reauditingEvents: [],
  span({ missions }, number) {
    const mission = missions[number - 1];
    if (!mission) return undefined;
    const caveats = mission.overrides ? [say('ma.caveat.overrides', { count: mission.overrides })] : [];
    return {
      name: missionName(mission.choices),
      open: mission.result === null,
      imported: !!mission.choices.untold,
      caveats,
    };
  },
};
