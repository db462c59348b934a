import type { Message } from '@debrief/game';
import { cardName, countGroups, kitOf, layoutKey, type CountGroup } from '../box/components';
import type { Campaign } from '../campaign/campaign';
import { countsOf, terrainName, terrainsInPlay } from '../campaign/terrains';
import { commandoName } from '../commandos/commandos';
import { isDigital } from '../draws/draw';
import { say } from '../locales/say';
import { medalName } from '../medals/track';
import { cardOf, heldCards } from '../xp/decks';

export const assumptionKinds = ['xp-card', 'medal-card', 'layout', 'kit', 'stages', 'counts'] as const;

/** A value that Debrief lacks and that matters now. `key` names the card, medal, terrain, commando, operation or group. */
export interface Assumption {
  readonly kind: (typeof assumptionKinds)[number];
  readonly key: string;
  readonly text: Message;
}

export function* assumptionsOf(state: Campaign): Generator<Assumption> {
  if (state.status === 'lost') return;
  const terrains = terrainsInPlay(state);
  const operation = terrains[0]?.operation ?? state.setUp.plan.at(-1)?.id;
  const planned = state.setUp.plan.find(({ id, terrains: count }) => id === operation && count.source === 'assumed');
  if (state.status === 'playing') yield* inPlay(state);
  if (planned) {
    yield {
      kind: 'stages',
      key: planned.id,
      text: say('vs.assumed.stages', { name: planned.name, count: planned.terrains.value }),
    };
  }
}

function* inPlay(state: Campaign): Generator<Assumption> {
  const drawn = state.tasks.flatMap((task) => (task.kind === 'xp-card' ? task.drawn : []));
  for (const card of [...drawn, ...heldCards(state)].flatMap((id) => cardOf(state, id) ?? [])) {
    if (card.name === null)
      yield { kind: 'xp-card', key: card.id, text: say('vs.assumed.xp-card', { card: cardName(card) }) };
  }
  for (const { medal, cards, withdrawn } of state.medalCards) {
    if (cards.length || withdrawn) continue;
    yield { kind: 'medal-card', key: String(medal), text: say('vs.assumed.medal-card', { medal: medalName(medal) }) };
  }
  for (const terrain of terrainsInPlay(state)) {
    const { objectives, entrances } = countsOf(state, terrain);
    if (objectives.source !== 'assumed' && entrances.source !== 'assumed') continue;
    const params = {
      terrain: terrainName(state, terrain.number),
      objectives: objectives.value,
      entrances: entrances.value,
    };
    yield { kind: 'layout', key: layoutKey(terrain), text: say('vs.assumed.layout', params) };
  }
  for (const { commando } of state.team) {
    if (commando === 'gander' || kitOf(state.components, commando).source !== 'assumed') continue;
    yield { kind: 'kit', key: commando, text: say('vs.assumed.kit', { name: commandoName(commando) }) };
  }
  for (const group of groupsInUse(state)) {
    if (countGroups[group].every((id) => state.components.counts[id].source !== 'assumed')) continue;
    yield { kind: 'counts', key: group, text: say('vs.assumed.counts', { group: say(`vs.group.${group}`) }) };
  }
}

/** A count matters when Debrief draws from it. */
function* groupsInUse(state: Campaign): Generator<CountGroup> {
  if (state.live) yield 'rules';
  if (isDigital(state, 'events')) yield 'events';
  if (isDigital(state, 'equipment')) yield 'equipment';
  if (!isDigital(state, 'enemy-reserve')) return;
  yield 'enemies';
  if (state.tokens.unseen.danger) yield 'danger';
  if (state.tokens.unseen.luck) yield 'luck';
}
