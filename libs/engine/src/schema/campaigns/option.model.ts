import type { ActionOption, Named } from '@debrief/game';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { GraphQLScalarType, type GraphQLSchema } from 'graphql';
import { enumName, Nullable, Text, Texts, type Translatable } from '../../graphql/fields';
import { inputValue } from '../../graphql/input-value';
import { RefusalModel } from './campaign.model';

export const ActionScalar = new GraphQLScalarType({
  name: 'ActionValue',
  description: 'A value of the game’s action input, as JSON.',
});

@ObjectType('Guide', { description: 'The one thing to do now, and how.' })
export class GuideModel {
  @Text() title!: Translatable;
  @Texts() lines!: readonly Translatable[];
}

@ObjectType('Ask', { description: 'A number that players declare. Put it in `field` of the action’s one input.' })
class AskModel {
  @Field() field!: string;
  @Text() label!: Translatable;
  @Field(() => Int) least!: number;
  @Field(() => Int) most!: number;
}

@ObjectType('ActionOption', { description: 'Something that can be done now.' })
export class OptionModel {
  @Field(() => ID, { description: 'Options of one menu and actor go behind one button.' }) menu!: string;
  @Text() menuLabel!: Translatable;
  @Text() label!: Translatable;
  @Nullable(() => ID, 'Whose it is, such as `SNIPER`, `IG_11` or `ENEMY_2`; null for the table’s.')
  actor!: string | null;
  @Nullable(() => String) actorName!: Translatable | undefined;
  @Field({ description: 'It answers what the game is waiting for.' }) prompted!: boolean;
  @Field(() => ActionScalar, { description: 'Ready to send. Without its `ask`, the number is `least`.' })
  action!: unknown;
  @Nullable(() => AskModel) ask!: AskModel | null;
  @Nullable(() => RefusalModel, 'Set when it takes an override.') refusal!: RefusalModel | null;
  @Nullable(() => Int, 'The seat whose secret it gives away. Hide it on a shared device.') secret?: number;
  @Nullable(() => ID, 'The challenge that is the only reason to log it, if there is one.') serves?: string;
}

export function optionModels(
  options: readonly ActionOption[],
  schema: GraphQLSchema,
  inputType: string,
  actors: readonly Named[],
): OptionModel[] {
  return options.map((option) => ({
    actorName: actors.find(({ id }) => id === option.actor)?.name,
    ...option,
    actor: option.actor && enumName(option.actor),
    action: inputValue(option.action, schema, inputType),
  }));
}
