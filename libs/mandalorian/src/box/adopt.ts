import { changedParts } from '@debrief/game';
import { isDigital, type Campaign } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { sheetOf, type Box } from './box';

/** A deck that Debrief is dealing from keeps its cards until the mission is over. */
function adoptable(state: Campaign, box: Box): Box {
  const dealing = (source: 'skills' | 'planning'): boolean => !!state.turn && isDigital(state, source);
  const characters = box.characters.map((sheet) => ({ ...sheet, cards: sheetOf(state.box, sheet.id).cards }));
  return {
    ...box,
    ...(dealing('skills') ? { characters, childCards: state.box.childCards } : {}),
    ...(dealing('planning') ? { counts: state.box.counts } : {}),
  };
}

/** Brings what the squad has entered since into the campaign. Moments already played keep their values. */
export function* adoptBox({ state, box: latest }: Play, always = false): Rule {
  const before = state.missions.length ? state.box : undefined;
  const parts = changedParts(before, adoptable(state, latest), [
    'characters',
    'missions',
    'threats',
    'counts',
    'childCards',
  ]);
  if (always || Object.keys(parts).length) yield { type: 'BoxAdopted', box: parts };
}
