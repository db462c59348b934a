import { emptyTabletop, type Campaign, type Mission, type Motivation } from '../model/state';
import { seatsFor } from './lay-out';

/** The missions so far, the latest with what its report needs of the tabletop that is about to be cleared. */
export function withSeatsKept({ missions, seats }: Campaign): readonly Mission[] {
  const last = missions.at(-1);
  const kept = seats.map(({ member, motivation, shown }) => ({ member, motivation, shown }));
  return last ? missions.with(-1, { ...last, seats: kept }) : missions;
}

/** The campaign as if this mission were its latest. Of an earlier mission's tabletop only the seats are known. */
export function asOfMission(state: Campaign, number: number): Campaign {
  const { choices, seats: kept } = state.missions[number - 1] ?? {};
  if (!choices || !kept) return state;
  const seats = seatsFor(
    choices,
    kept.map(({ member }) => member),
  ).map((seat, index) => ({ ...seat, ...kept[index] }));
  return { ...emptyTabletop, seats, box: state.box, missions: state.missions.slice(0, number) };
}

export function withCardShown(state: Campaign, number: number, seat: number, motivation: Motivation): Campaign {
  const show = (mission: Mission): Mission => ({
    ...mission,
    seats: mission.seats?.map((each, index) => (index + 1 === seat ? { ...each, motivation, shown: true } : each)),
  });
  return {
    ...state,
    missions: state.missions.map((mission, index) => (index + 1 === number ? show(mission) : mission)),
  };
}
