import type { Event, Events, events, Evolvers } from '../model/events';
import type { Campaign, Mission } from '../model/state';
import { characterEvolvers } from './evolve-characters';
import { enemyEvolvers } from './evolve-enemies';
import { turnEvolvers, withPlanning } from './evolve-turn';
import { layOut } from './lay-out';
import { currentMission } from './mission';
import { withCardShown, withSeatsKept } from './past-seats';
import { withSeat } from './seats';
import { sortedSlots } from './slots';

const evolvers: Evolvers<typeof events> = {
  ...turnEvolvers,
  ...enemyEvolvers,
  ...characterEvolvers,
  BoxAdopted: (state, { box }) => withLateComponents({ ...state, box: { ...state.box, ...box } }),
  MissionSetUp: (state, { choices, members }) => ({
    ...layOut(choices, members, state.box),
    box: state.box,
    missions: [...withSeatsKept(state), { choices, result: null, log: 'none', overrides: 0 }],
  }),
  // The box may have been filled in since the set-up.
  LiveLogBegan(state) {
    const choices = state.missions.at(-1)?.choices;
    const tabletop = choices && { ...layOut(choices, [], state.box), seats: state.seats, draws: state.draws };
    return withMission({ ...state, ...tabletop }, () => ({ log: 'live' }));
  },
  LiveLogDropped: (state) => withMission(withoutTurn(state), () => ({ log: 'partial' })),
  TableDrawsBegan(state, { decks }) {
    const seats = state.seats.map((seat) => ({ ...seat, hand: [] }));
    return withMission(
      withPlanning({ ...state, seats }, () => ({ top: [], drawn: [] })),
      ({ switchedToTable = [] }) => ({
        switchedToTable: [...switchedToTable, ...decks],
      }),
    );
  },
  AtStDefeated: (state) => withMission(state, () => ({ keyMoments: { atStDefeated: true } })),
  MudhornMoved: (state, { onBoard }) => withMission(state, () => ({ keyMoments: { mudhornOnBoard: onBoard } })),
  MissionEnded: (state, { result }) => withMission(withoutTurn(state), () => ({ result })),
  Overridden: (state) => withMission(state, ({ overrides }) => ({ overrides: overrides + 1 })),
  SeatTaken: (state, { seat, member, newDeal }) =>
    withSeat(newDeal ? withoutSecrets(state, seat) : state, seat, () => ({ member })),
  HiddenCardsReturned: (state) =>
    withPlanning(
      state.seats.reduce((before, { number }) => withoutSecrets(before, number), state),
      () => ({ top: [], drawn: [] }),
    ),
  MotivationDealt: (state, { seat, card }) => withSeat(state, seat, () => ({ motivation: card })),
  MotivationsHandled: (state, { how }) =>
    how === 'dealt' ? withMission(state, () => ({ motivationsDealt: true })) : state,
  MotivationShown: (state, { seat, card, earlier }) =>
    earlier
      ? withCardShown(state, earlier, seat, card)
      : withSeat(state, seat, () => ({ motivation: card, shown: true })),
  Drew: (state, { source }) => ({ ...state, draws: { ...state.draws, [source]: (state.draws[source] ?? 0) + 1 } }),
  TasksAdded: (state, { tasks }) => ({ ...state, tasks: [...tasks, ...state.tasks] }),
  TaskDone: (state) => ({ ...state, tasks: state.tasks.slice(1) }),
  ChallengeClaimed: (state) => state,
  ClaimWithdrawn: (state) => state,
};

export function evolve<Type extends keyof Events>(state: Campaign, event: Event<Type>): Campaign {
  return evolvers[event.type](state, event);
}

function withMission(state: Campaign, change: (mission: Mission) => Partial<Mission>): Campaign {
  const last = state.missions.at(-1);
  return last ? { ...state, missions: [...state.missions.slice(0, -1), { ...last, ...change(last) }] } : state;
}

/** The slots, and the Child, that the squad enters for a mission in play join its tabletop. */
function withLateComponents(state: Campaign): Campaign {
  const mission = currentMission(state);
  if (!mission) return state;
  const { slots, child } = layOut(mission.choices, [], state.box);
  return {
    ...state,
    slots: sortedSlots([...state.slots, ...slots]),
    child: state.child.at === 'absent' ? child : state.child,
  };
}

function withoutSecrets(state: Campaign, seat: number): Campaign {
  const emptied = withSeat(state, seat, ({ motivation, shown }) => ({
    hand: [],
    motivation: shown ? motivation : null,
  }));
  return state.turn?.seat === seat ? withPlanning(emptied, () => ({ drawn: [] })) : emptied;
}

function withoutTurn(state: Campaign): Campaign {
  return { ...state, turn: null, tasks: [], unfolding: null };
}
