import { countsToSave, ifAny, isOwn, ownId, toSave } from '@debrief/game';
import type { Box, BoxOperation, BoxTerrain } from '../../model/box';
import { shippedCommandos } from '../../model/commandos';
import type { Layout } from '../../model/components';
import { layoutKey } from '../../model/layouts';
import { BINOME } from '../../model/xp-cards';
import type { BoxFile } from './file-shape';

/** The squad's own components go by name, since another box gives them other ids. */
export function fileParts({ operations, terrains, medals, components }: Box): Omit<BoxFile, 'source'> {
  const { own = [], kits, layouts, xpCards, counts } = components;
  const layoutsOf = ({ id: operation, stages }: BoxOperation): (Layout & { terrain: number })[] =>
    stages.value.flat().flatMap((_, index) => {
      const terrain = index + 1;
      return ifAny({ terrain }, countsOn(layouts[layoutKey({ operation, place: terrain, id: null })]));
    });
  return {
    commandos: [
      ...shippedCommandos.flatMap((id) => ifAny({ id }, { kit: kits[id] })),
      ...own.map((each) => ({ name: each.name, note: each.note ?? undefined, kit: kits[ownId(each)] })),
    ],
    operations: operations.flatMap((operation) => {
      const filled = layoutsOf(operation);
      return itemOf(operation, { stages: toSave(operation.stages), layouts: filled.length ? filled : undefined });
    }),
    terrains: terrains.flatMap((terrain) => itemOf(terrain, { layout: ifAny({}, countsOn(layouts[terrain.id]))[0] })),
    xpCards: xpCards.flatMap(({ id, name, colour, loneWolf, note, source }) =>
      name === null || source === 'assumed'
        ? []
        : {
            name,
            colour,
            loneWolf: loneWolf || undefined,
            binome: id === BINOME || undefined,
            note: note ?? undefined,
          },
    ),
    medals: medals.flatMap(({ boxes, cards }, index) =>
      ifAny({ rank: index + 1 }, { boxes: toSave(boxes), cards: toSave(cards) }),
    ),
    counts: countsToSave(counts),
  };
}

function countsOn({ objectives, entrances, commandos }: Layout = {}): Omit<Layout, 'from'> {
  return { objectives, entrances, commandos };
}

function itemOf<Values extends object>(
  { id, name, box, commandos }: BoxTerrain,
  values: Values,
): (Values & { name: string })[] {
  const all = { commandos: toSave(commandos), ...values };
  if (isOwn(id)) return [{ name: name.value, box, ...all }];
  return toSave(name) ? [{ id, name: name.value, ...all }] : ifAny({ id, name: name.value }, all);
}
