import { copies, isOneOf, without } from '@debrief/game';
import type { Evolvers, reinforcementEvents } from '../model/events';
import type { Campaign, Entrance, ReinforcementStep } from '../model/state';
import { effectTokens, pileOf, type Pile } from '../model/tokens';
import { terrainOf, withTerrain } from './terrains';

export const reinforcementEvolvers: Evolvers<typeof reinforcementEvents> = {
  TokensAdded: (state, { pile, count }) => withUnseen(state, pile, count),
  OperationEndangered: (state, { operation }) =>
    withTokens(state, { endangered: [...state.tokens.endangered, operation] }),
  // vs.tokens.set-aside
  TokensReturned: (state) =>
    withTokens(state, { returned: [...state.tokens.returned, ...state.tokens.aside], aside: [] }),
  ReinforcementsCalled(state, { terrain, entrances, each, extra }) {
    const due: Entrance[] = [];
    for (let entrance = 1; entrance <= entrances; entrance++) due.push(...copies({ terrain, entrance }, each));
    // A debriefed game logs no turns, so a new step is what tells that the last turn's effects are over.
    const lapsed = !extra && terrainOf(state, terrain)?.inForce.length;
    const fresh = lapsed ? withTerrain(state, terrain, () => ({ inForce: [] })) : state;
    return withStep(fresh, (step) => ({ due: [...step.due, ...due], drawn: extra ? [] : step.drawn }));
  },
  TokenDrawn(state, { terrain, entrance, token, faceDown }) {
    const drawn = [...(state.step?.drawn ?? []), { terrain, entrance, token }];
    // vs.tokens.redraw: the same entrance is still due.
    if (token && isOneOf(effectTokens, token)) {
      const taken = faceDown
        ? withUnseen(state, pileOf(token), -1)
        : withTokens(state, { returned: without(state.tokens.returned, token) });
      return withStep(taken, ({ waiting }) => ({ drawn, waiting: [...waiting, { terrain, token }] }));
    }
    const next = withStep(state, ({ due }) => ({ drawn, due: due.slice(1) }));
    if (token === 'blank') return withTokens(next, { blanksDrawn: state.tokens.blanksDrawn + 1 });
    return token ? withTerrain(next, terrain, ({ enemies }) => ({ enemies: [...enemies, token] })) : next;
  },
  ReinforcementsPlaced: (state, { only }) =>
    withStep(state, ({ due }) => ({ due: due.filter(({ terrain }) => terrain !== (only ?? terrain)) })),
  ReinforcementsEnded: (state) => ({ ...state, step: null }),
  TokenPlayed(state, { terrain, token }) {
    const played = withStep(state, (step) => ({
      waiting: without(
        step.waiting,
        ...step.waiting.filter((each) => each.terrain === terrain && each.token === token).slice(0, 1),
      ),
      played: [...step.played, { terrain, token }],
    }));
    const inForce = withTerrain(played, pileOf(token) === 'danger' ? terrain : 0, (current) => ({
      inForce: [...current.inForce, token],
    }));
    return withTokens(inForce, { aside: [...state.tokens.aside, token] });
  },
  JamCheckDue: (state, { terrain, commando }) => ({
    ...state,
    tasks: [...state.tasks, { kind: 'jam', terrain, commando }],
  }),
  JamChecked: (state) => ({ ...state, tasks: state.tasks.slice(1) }),
  EnemiesWithdrawn: (state, { terrain, count }) =>
    withTerrain(state, terrain, ({ enemies }) => ({ enemies: enemies.slice(count) })),
  EntranceClosed: (state, { terrain }) =>
    withTerrain(state, terrain, ({ entrancesClosed }) => ({ entrancesClosed: entrancesClosed + 1 })),
  FleeTokenAdded({ equipment: { discard, fleeTokens }, ...state }, { place }) {
    const swapped = place === 'discard' ? [...without(discard, 'spotted'), 'flee' as const] : discard;
    return { ...state, equipment: { discard: swapped, fleeTokens: fleeTokens + 1 } };
  },
};

function withStep(state: Campaign, change: (step: ReinforcementStep) => Partial<ReinforcementStep>): Campaign {
  const step = state.step ?? { due: [], drawn: [], waiting: [], played: [] };
  return { ...state, step: { ...step, ...change(step) } };
}

function withTokens(state: Campaign, change: Partial<Campaign['tokens']>): Campaign {
  return { ...state, tokens: { ...state.tokens, ...change } };
}

export function withUnseen(state: Campaign, pile: Pile, more: number): Campaign {
  return withTokens(state, { unseen: { ...state.tokens.unseen, [pile]: state.tokens.unseen[pile] + more } });
}
