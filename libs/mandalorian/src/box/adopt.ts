import type { Play, Rule } from '../campaign/play';
import type { Box } from './box';

/** Brings what the squad has entered since into the campaign. Moments already played keep their values. */
export function* adoptBox({ state, box }: Play, always = false): Rule {
  const changed = (part: keyof Box): Partial<Box> =>
    state.missions.length && JSON.stringify(state.box[part]) === JSON.stringify(box[part]) ? {} : { [part]: box[part] };
  // A deck that is being dealt from keeps its cards until the mission is over.
  const decks = state.turn ? {} : changed('childCards');
  const parts = {
    ...changed('characters'),
    ...changed('missions'),
    ...changed('threats'),
    ...changed('counts'),
    ...decks,
  };
  if (always || Object.keys(parts).length) yield { type: 'BoxAdopted', box: parts };
}
