import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName } from '../model/commandos';
import { countGroups, kitOf, type CountGroup } from '../model/components';
import { layoutKey } from '../model/layouts';
import { medalName } from '../model/names';
import type { Campaign } from '../model/state';
import { cardName } from '../model/xp-cards';
import { isDigital } from '../state/draws';
import { terrainCounts, terrainName, terrainOf, terrainsInPlay } from '../state/terrains';
import { cardsOutOfDecks, xpCardOf } from '../state/xp-decks';

export const assumptionKinds = ['xp-card', 'medal-card', 'layout', 'kit', 'stages', 'counts'] as const;

/** A value that Debrief lacks and that matters now. `key` names the card, medal, terrain, commando, operation or group. */
export interface Assumption {
  readonly kind: (typeof assumptionKinds)[number];
  readonly key: string;
  readonly text: Message;
  /** The guess has just ended an operation, which may have more terrains to play. */
  readonly endedOperation?: boolean;
}

export function* assumptionsOf(state: Campaign): Generator<Assumption> {
  if (state.status === 'lost' || state.status === 'abandoned') return;
  const terrains = terrainsInPlay(state);
  const lastWon = terrainOf(state, state.lastWon ?? 0);
  if (lastWon?.completed && terrains.every(({ log }) => log === 'none'))
    yield* assumedLength(state, lastWon.operation, true);
  if (state.status !== 'playing') return;
  yield* assumptionsInPlay(state);
  yield* assumedLength(state, terrains[0]?.operation, false);
}

function* assumedLength(
  { setUp }: Campaign,
  id: string | null | undefined,
  endedOperation: boolean,
): Generator<Assumption> {
  const operation = setUp.plan.find((each) => each.id === id);
  if (operation?.terrains.source !== 'assumed') return;
  const text = say('vs.assumed.stages', { name: operation.name, count: operation.terrains.value });
  yield { kind: 'stages', key: operation.id, text, endedOperation };
}

function* assumptionsInPlay(state: Campaign): Generator<Assumption> {
  for (const card of cardsOutOfDecks(state).flatMap((id) => xpCardOf(state, id) ?? [])) {
    if (card.name === null)
      yield { kind: 'xp-card', key: card.id, text: say('vs.assumed.xp-card', { card: cardName(card) }) };
  }
  for (const { medal, cards, withdrawn } of state.medalCards) {
    if (cards.length || withdrawn) continue;
    yield { kind: 'medal-card', key: String(medal), text: say('vs.assumed.medal-card', { medal: medalName(medal) }) };
  }
  for (const terrain of terrainsInPlay(state)) {
    const { objectives, entrances } = terrainCounts(state, terrain);
    if (objectives.source !== 'assumed' && entrances.source !== 'assumed') continue;
    const params = {
      terrain: terrainName(state, terrain.number),
      objectives: objectives.value,
      entrances: entrances.value,
    };
    yield { kind: 'layout', key: layoutKey(terrain), text: say('vs.assumed.layout', params) };
  }
  for (const { commando, itemsTold } of state.team) {
    if (state.keyMoments || itemsTold || commando === 'gander') continue;
    if (kitOf(state.components, commando).source !== 'assumed') continue;
    yield { kind: 'kit', key: commando, text: say('vs.assumed.kit', { name: commandoName(commando) }) };
  }
  for (const group of groupsInUse(state)) {
    if (countGroups[group].every((id) => state.components.counts[id].source !== 'assumed')) continue;
    yield { kind: 'counts', key: group, text: say('vs.assumed.counts', { group: say(`vs.group.${group}`) }) };
  }
}

/** A count matters when Debrief draws from it. */
function* groupsInUse(state: Campaign): Generator<CountGroup> {
  if (state.live ?? state.keyMoments) yield 'rules';
  if (isDigital(state, 'events')) yield 'events';
  if (isDigital(state, 'equipment')) yield 'equipment';
  if (!isDigital(state, 'enemy-reserve')) return;
  yield 'enemies';
  if (state.tokens.unseen.danger) yield 'danger';
  if (state.tokens.unseen.luck) yield 'luck';
}
