import { ownValue, typedIn, valuesOf, type BoxValue, type Message, type Param } from '@debrief/game';
import { say } from '../../locales/say';
import { characterSheet, countIds, missionSheet, type Box, type SkillCard, type Threat } from '../../model/box';
import { characterName } from '../../model/characters';
import { charactersIn, missionsIn, ownsClanOfTwo, withEveryExpansion } from '../../model/contents';
import { missionName } from '../../model/missions';
import { abilityName, className, countName, roleName, slotName, tierName } from '../../model/names';

export function* boxValues(box: Box): Generator<BoxValue> {
  yield valuesOf('expansions', 'Clan of Two')(say('ma.value.owned'), typedIn(ownsClanOfTwo(box)), yesOrNo);
  for (const component of box.own ?? []) yield ownValue(component, say('ma.value.own', { kind: component.kind }));
  for (const id of charactersIn(withEveryExpansion(box))) {
    const [value, sheet] = [valuesOf(id, characterName(id)), characterSheet(box, id)];
    yield value(say('ma.value.health'), sheet.health, Number);
    yield value(say('ma.value.novice-health'), sheet.noviceHealth, Number);
    yield value(say('ma.source.skills'), sheet.cards, deckInWords);
    if (sheet.ability) yield value(say('ma.topic.ability'), typedIn(sheet.ability, sheet.abilityFrom), String);
  }
  yield valuesOf('child', say('ma.name.child'))(say('ma.source.skills'), box.childCards, deckInWords);
  for (const id of missionsIn(withEveryExpansion(box))) {
    const [value, sheet] = [valuesOf(id, missionName({ mission: id })), missionSheet(box, id)];
    yield value(say('ma.value.cast'), sheet.cast, (cast) => cast.map(characterName));
    if (sheet.required) yield value(say('ma.value.required'), sheet.required, characterName);
    yield value(say('ma.value.extra-slots'), sheet.extraSlots, Number);
    yield value(say('ma.name.child'), sheet.child, yesOrNo);
  }
  for (const threat of box.threats)
    yield valuesOf(threat.id, threat.name)(say('ma.value.threat'), typedIn(threat, threat.loadedFrom), threatInWords);
  for (const id of countIds) {
    const count = box.counts[id];
    if (count) yield valuesOf(id, say('ma.value.counts'))(countName(id), count, Number);
  }
}

function yesOrNo(yes: boolean): Message {
  return say('ma.value.yes-or-no', { yes: String(yes) });
}

function deckInWords(cards: readonly SkillCard[]): Param {
  return cards.map(({ name, strength, tactical, slot }) => {
    const power = tactical ? say('ma.word.tactical') : String(strength);
    const named = name ? say('ma.value.named-card', { name, power }) : power;
    return slot ? say('ma.value.card', { card: named, slot: slotName(slot) }) : named;
  });
}

function threatInWords({ health, classes, abilities, tier, role }: Threat): Param {
  const marks = [...(tier === 'unmarked' ? [] : [tierName(tier)]), ...(role ? [roleName(role)] : [])];
  return [say('ma.value.with-health', { health }), ...classes.map(className), ...abilities.map(abilityName), ...marks];
}
