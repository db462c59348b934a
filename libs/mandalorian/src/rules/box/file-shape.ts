import { boxFileShape, MOST_OWN, shape } from '@debrief/game';
import {
  actionSlots,
  basePlanningCards,
  classes,
  MOST_SKILL_CARDS,
  MOST_THREATS,
  otherCounts,
  roles,
  STRONGEST,
  tiers,
} from '../../model/box';
import { baseCharacters, clanCharacters } from '../../model/characters';
import { baseMissions, clanMissions, missionKinds } from '../../model/missions';

const { described, eachOf, fields, flag, listOf, name, note, oneOf, whole } = shape;

export const strength = whole(1, STRONGEST);
export const threatHealth = whole(1, 50);
export const copies = whole(0, 20);

const cards = listOf(
  fields(
    {},
    {
      strength,
      tactical: flag,
      slot: described('That of its bonus icon, or of a tactical card’s ability.', oneOf(actionSlots)),
      name,
    },
  ),
  MOST_SKILL_CARDS,
);
const character = described('The id of a character that Debrief knows, or the name of one of your own.', name);
const ID_OR_NAME = 'Give the `id` of one that Debrief knows, or the `name` of one of your own.';
const MOST_SHEETS = 100;

export const fileShape = boxFileShape('mandalorian', {
  characters: described(
    ID_OR_NAME,
    listOf(
      fields(
        {},
        {
          id: oneOf([...baseCharacters, ...clanCharacters]),
          name,
          note,
          health: whole(1, 20),
          noviceHealth: whole(1, 20),
          ability: described('Its one-use ability, in your own words.', note),
          cards,
        },
      ),
      MOST_SHEETS,
    ),
  ),
  missions: described(
    `${ID_OR_NAME} One of your own needs its \`kind\`.`,
    listOf(
      fields(
        {},
        {
          id: oneOf([...baseMissions, ...clanMissions]),
          name,
          kind: oneOf(missionKinds),
          note,
          cast: listOf(character, MOST_SHEETS),
          required: character,
          extraSlots: whole(0, 2),
          child: flag,
        },
      ),
      MOST_SHEETS,
    ),
  ),
  boards: described('Your own.', listOf(fields({ name }, { note }), MOST_OWN)),
  planningCards: described('Your own kinds.', listOf(fields({ name }, { note, copies }), MOST_OWN)),
  abilities: described('Your own enemy abilities.', listOf(fields({ name }, { note }), MOST_OWN)),
  threats: listOf(
    fields(
      { name, classes: listOf(oneOf(classes), 2), health: threatHealth },
      {
        abilities: described('Ids such as `sentry`, or names of your own abilities.', listOf(name, 2 * MOST_OWN)),
        tier: oneOf(tiers),
        role: oneOf(roles),
      },
    ),
    MOST_THREATS,
  ),
  childCards: cards,
  counts: eachOf([...basePlanningCards, 'mobilize', ...otherCounts], copies),
});

export type BoxFile = shape.ValueOf<typeof fileShape>;
