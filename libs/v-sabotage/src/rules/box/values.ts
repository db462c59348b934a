import { ownValue, typedIn, valuesOf, type BoxValue, type Message, type Param } from '@debrief/game';
import { say } from '../../locales/say';
import type { Box, BoxTerrain, Stage } from '../../model/box';
import { commandoName } from '../../model/commandos';
import { commandosIn, countsByGroup, kitOf, layoutCounts } from '../../model/components';
import { expansions } from '../../model/expansions';
import { itemName } from '../../model/items';
import { terrainCards } from '../../model/layouts';
import { medalName } from '../../model/names';
import { cardName, type XpCard } from '../../model/xp-cards';

export function* boxValues(box: Box): Generator<BoxValue> {
  const { components } = box;
  yield valuesOf('expansions', say('vs.box.base'))(say('vs.value.expansions'), typedIn(box.expansions), (owned) =>
    listed(owned.map((each) => say(`vs.box.${each}`))),
  );
  for (const component of components.own ?? []) yield ownValue(component, say('vs.value.commando'));
  for (const id of commandosIn(components))
    yield valuesOf(id, commandoName(id))(say('vs.value.kit'), kitOf(components, id), (kit) =>
      listed(kit.map(itemName)),
    );
  for (const operation of box.operations) {
    yield* cardValues('operation', operation);
    yield valuesOf(`operation ${operation.id}`, operation.name.value)(
      say('vs.value.stages'),
      operation.stages,
      (stages) => stages.map(stageInWords).join(' → '),
    );
  }
  for (const terrain of box.terrains) yield* cardValues('terrain', terrain);
  for (const { layoutKey, name, counts } of terrainCards({ ...box, expansions })) {
    const entered = layoutCounts.filter((count) => count !== 'commandos' || components.layouts[layoutKey]?.commandos);
    for (const count of entered) yield valuesOf(layoutKey, name)(say(`vs.value.${count}`), counts[count], Number);
  }
  for (const card of components.xpCards) {
    const { colour, loneWolf, note, source } = card;
    const kind = [say(`vs.word.${colour}`), ...(loneWolf ? [say('vs.mode.lone-wolf')] : [])];
    const value = note ? say('vs.value.with', { name: kind, detail: note }) : kind;
    if (card.name !== null)
      yield { id: card.id, subject: cardName(card), label: say('vs.value.xp-card'), value, source };
  }
  for (const [index, { boxes, cards }] of box.medals.entries()) {
    const value = valuesOf(`medal ${index}`, medalName(index + 1));
    yield value(say('vs.value.boxes'), boxes, Number);
    yield value(say('vs.value.medal-cards'), cards, (each) => listed(each.map(medalCardInWords)));
  }
  for (const group of countsByGroup(components))
    for (const count of group.counts) yield valuesOf(count.id, group.name)(count.name, count, Number);
}

function* cardValues(kind: 'operation' | 'terrain', { id, name, box, commandos }: BoxTerrain): Generator<BoxValue> {
  const value = valuesOf(`${kind} ${id}`, name.value);
  yield value(say(`vs.value.${kind}`), name, (words) =>
    say('vs.value.with', { name: words, detail: say(`vs.box.${box}`) }),
  );
  yield value(say('vs.value.commandos'), commandos, Number);
}

function listed(names: readonly Message[]): Param {
  return names.length ? names : say('vs.value.none');
}

function stageInWords(stage: Stage): string {
  return stage.map((name) => name ?? '?').join(' + ');
}

function medalCardInWords({ name, colour }: XpCard): Message {
  return say('vs.value.with', { name, detail: say(`vs.word.${colour}`) });
}
