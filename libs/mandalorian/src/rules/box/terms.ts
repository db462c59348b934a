import { isOwn, nameInBox, ownIdsIn, termOf, type Message, type Term } from '@debrief/game';
import { catalog } from '../../locales/say';
import { basePlanningCards, type Ability, type Box, type OwnKind, type PlanningCard } from '../../model/box';
import { characterName, type Character } from '../../model/characters';
import { abilitiesIn, charactersIn, missionsIn, withEveryExpansion } from '../../model/contents';
import { abilityName, planningName } from '../../model/names';

export function termsOf<Id extends string>(
  ids: readonly Id[],
  nameOf: (id: Id) => Message | string,
  box?: Box,
): Term<Id>[] {
  return ids.map((id) => termOf(catalog, id, (isOwn(id) && nameInBox(box?.own ?? [], id)) || nameOf(id)));
}

export function characterTerms(box: Box): Term<Character>[] {
  return termsOf(charactersIn(withEveryExpansion(box)), characterName, box);
}

export function abilityTerms(box: Box): Term<Ability>[] {
  return termsOf(abilitiesIn(withEveryExpansion(box)), abilityName, box);
}

export function planningTerms(box: Box): Term<PlanningCard>[] {
  return termsOf([...basePlanningCards, 'mobilize', ...ownIdsIn(box.own, 'planning')], planningName, box);
}

/** All that a component of the squad's own could be taken for. */
export function termsAlike(box: Box, kind: OwnKind): Term[] {
  if (kind === 'character') return characterTerms(box);
  if (kind === 'ability') return abilityTerms(box);
  if (kind === 'planning') return planningTerms(box);
  return termsOf<string>(kind === 'board' ? ownIdsIn(box.own, kind) : missionsIn(box), (id) => id, box);
}
