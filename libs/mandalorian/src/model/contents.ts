// What a squad has to play with: the base box, the expansion if it owns it, and what it has added.
import { isOneOf, ownIdsIn, published, type Sourced } from '@debrief/game';
import {
  baseAbilities,
  clanAbilities,
  missionSheet,
  otherCounts,
  planningCards,
  type Ability,
  type Box,
  type CountId,
  type PlanningCard,
} from './box';
import { baseCharacters, clanCharacters, type Character } from './characters';
import {
  baseBoards,
  baseMissions,
  clanBoards,
  clanMissions,
  missionKinds,
  OWN_BOARDS_AFTER,
  type MissionId,
} from './missions';

export function ownsClanOfTwo({ expansions }: Box): boolean {
  return !!expansions?.includes('clan-of-two');
}

function ifClan<Item>(box: Box, items: readonly Item[]): readonly Item[] {
  return ownsClanOfTwo(box) ? items : [];
}

export function charactersIn(box: Box): Character[] {
  return [...baseCharacters, ...ifClan(box, clanCharacters), ...ownIdsIn(box.own, 'character')];
}

export function missionsIn(box: Box): MissionId[] {
  return [...baseMissions, ...ifClan(box, clanMissions), ...missionKinds.flatMap((kind) => ownIdsIn(box.own, kind))];
}

export function boardsIn(box: Box): number[] {
  const own = ownIdsIn(box.own, 'board').map((_, index) => OWN_BOARDS_AFTER + index + 1);
  return [...baseBoards, ...ifClan(box, clanBoards), ...own];
}

export function abilitiesIn(box: Box): Ability[] {
  return [...baseAbilities, ...ifClan(box, clanAbilities), ...ownIdsIn(box.own, 'ability')];
}

function isCounted(box: Box, id: CountId): boolean {
  return !!box.counts[id] && (id !== 'mobilize' || ownsClanOfTwo(box));
}

export function planningCardsIn(box: Box): PlanningCard[] {
  return planningCards.filter((card) => isCounted(box, card));
}

export function countsIn(box: Box): CountId[] {
  return [...planningCardsIn(box), ...otherCounts];
}

/** A box has no copy of a planning card that it lacks. */
export function countOf(box: Box, id: CountId): Sourced<number> {
  return (isCounted(box, id) ? box.counts[id] : undefined) ?? published(0);
}

/** An assumed cast refuses nobody. ma.clan-of-two: nor does any cast refuse a character from outside the base box. */
export function mayJoinCast(box: Box, mission: MissionId, character: Character): boolean {
  const { cast } = missionSheet(box, mission);
  return cast.source === 'assumed' || cast.value.includes(character) || !isOneOf(baseCharacters, character);
}

/** The same box with the expansion, whose values it keeps whether or not the squad owns it. */
export function withEveryExpansion(box: Box): Box {
  return { ...box, expansions: ['clan-of-two'] };
}
