import { WHOLE_CAMPAIGN, type Game } from '@debrief/game';
import { shippedBox } from './box/box';
import { decideEntry, evolveBox } from './box/entries';
import { boxUpdate } from './box/update';
import { unstarted } from './campaign/campaign';
import { decide } from './campaign/decide';
import { describe } from './campaign/describe';
import { isSecret } from './campaign/events';
import { evolve } from './campaign/evolve';
import { propose } from './challenges/propose';
import { challenges } from './challenges/sheet';
import { history } from './history/history';
import { secrets } from './seats/secrets';
import { catalog, say } from './locales/say';
import { reference } from './reference/reference';
import { logbook } from './logbook/logbook';
import { missionName } from './set-up/missions';
import { spelledOut } from './set-up/spelled-out';
import { view } from './table/view';
import type { Mandalorian } from './types';

export const mandalorian: Game<Mandalorian> = {
  id: 'mandalorian',
  name: say('ma.name.game'),
  rulesVersion: 2,
  catalog,
  reference,
  box: { initial: shippedBox, decide: decideEntry, evolve: evolveBox },
  challenges,
  history,
  playLog: logbook,
  secrets,
  initial: unstarted,
  decide,
  withExplicitChoices: spelledOut,
  boxUpdate,
  award: () => [],
  propose,
  evolve,
  isSecret,
  view,
  describe,
  title: () => say('ma.name.game'),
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
