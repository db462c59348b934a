import { boxFileShape, MOST_OWN, shape } from '@debrief/game';
import { shippedCommandos } from '../../model/commandos';
import { countIds } from '../../model/components';
import { boxIds } from '../../model/expansions';
import { items } from '../../model/items';
import { shippedBox } from '../../model/shipped-box';
import { colours } from '../../model/xp-cards';
import { MOST_CARDS } from './entries';

const { described, eachOf, fields, flag, listOf, name, note, oneOf, orNull, whole } = shape;

export const MOST_STAGES = 20;
export const layoutShapes = {
  objectives: whole(1, 12),
  entrances: whole(0, 12),
  commandos: described('How many it is meant for.', whole(1, 6)),
};

const colour = oneOf(colours);
const box = described('Needed for one that Debrief does not know.', oneOf(boxIds));
const { commandos } = layoutShapes;
const idOf = (cards: readonly { id: string }[]): shape.Shape<string> =>
  described('Of one that Debrief knows. Without it, the name tells which is meant.', oneOf(cards.map(({ id }) => id)));

export const fileShape = boxFileShape('v-sabotage', {
  commandos: described(
    'Give the `id` of one that Debrief knows, or the `name` of one of your own.',
    listOf(
      fields(
        {},
        { id: oneOf(shippedCommandos), name, note, kit: described('Starting equipment.', listOf(oneOf(items), 12)) },
      ),
      shippedCommandos.length + MOST_OWN,
    ),
  ),
  operations: listOf(
    fields(
      { name },
      {
        id: idOf(shippedBox.operations),
        box,
        commandos,
        stages: described(
          'One terrain a stage, or two in parallel. Null is a terrain without a name.',
          listOf(listOf(orNull(name), 2), MOST_STAGES),
        ),
        layouts: listOf(
          fields(
            { terrain: described('Its place in the operation, from 1.', whole(1, 2 * MOST_STAGES)) },
            layoutShapes,
          ),
          2 * MOST_STAGES,
        ),
      },
    ),
    MOST_CARDS,
  ),
  terrains: listOf(
    fields({ name }, { id: idOf(shippedBox.terrains), box, commandos, layout: fields({}, layoutShapes) }),
    MOST_CARDS,
  ),
  xpCards: described(
    'All but the medal cards.',
    listOf(
      fields(
        { name, colour },
        { loneWolf: flag, binome: described('It is the card that the French rulebook calls Binôme.', flag), note },
      ),
      shippedBox.components.xpCards.length,
    ),
  ),
  medals: listOf(
    fields(
      { rank: whole(1, shippedBox.medals.length) },
      { boxes: whole(1, 103), cards: listOf(fields({ name, colour }, {}), 6) },
    ),
    shippedBox.medals.length,
  ),
  counts: eachOf(countIds, whole(0, 200)),
});

export type BoxFile = shape.ValueOf<typeof fileShape>;
