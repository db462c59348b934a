import { limits } from '@debrief/play-logs';
import { ArgsType, Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../graphql/date-time';
import { Nullable, Text, type Translatable } from '../../graphql/fields';
import { CampaignCommandArgs, Count, IsId, IsName, Nested, OptionalNestedList } from '../../graphql/validation';
import { DATE } from './import.model';

const CHARACTER = 'The id of one of the play’s `characters`.';

@InputType()
class ParticipantInput {
  @Field({ description: 'Any name. It need not be a member’s.' }) @IsName() name!: string;
  @Nullable(() => ID, CHARACTER) @IsId() character?: string | null;
}

@InputType({ description: 'What is left out stays as it was, and null clears it.' })
export class PlayDetailsInput {
  @Nullable(() => String, DATE) date?: string | null;
  @OptionalNestedList(() => ParticipantInput, limits.names) people?: ParticipantInput[] | null;
  @Count(1, limits.minutes) minutes?: number | null;
  @Nullable(() => String) note?: string | null;
}

@ArgsType()
export class DescribePlayArgs extends CampaignCommandArgs {
  @Field(() => Int, { description: 'The number of the terrain or mission.' }) span!: number;
  @Nested(() => PlayDetailsInput) details!: PlayDetailsInput;
}

@ObjectType('Participant', { description: 'Someone who played several characters is listed once for each.' })
class ParticipantModel {
  @Field() name!: string;
  @Nullable(() => ID, CHARACTER) character!: string | null;
}

@ObjectType('PlayedCharacter')
class PlayedCharacterModel {
  @Field(() => ID) id!: string;
  @Text() name!: Translatable;
}

@ObjectType({ isAbstract: true })
abstract class DetailsModel {
  @Nullable(() => String, DATE) date!: string | null;
  @Field(() => [ParticipantModel]) people!: readonly ParticipantModel[];
  @Nullable(() => Int) minutes!: number | null;
}

@ObjectType('SuggestedDetails', { description: 'From last time, and from how long the log took.' })
class SuggestedDetailsModel extends DetailsModel {
  @Field(() => [String], { description: 'Everyone who played lately.' }) names!: readonly string[];
}

@ObjectType('Play', { description: 'When, by whom and for how long a terrain or mission was played, as far as told.' })
export class PlayModel extends DetailsModel {
  @Field(() => Int) span!: number;
  @Text() name!: Translatable;
  @Nullable(() => String) note!: string | null;
  @Field(() => [PlayedCharacterModel]) characters!: readonly PlayedCharacterModel[];

  @Nullable(
    () => DateTime,
    'When its result was recorded, or else its start. It stands in for `date`, except in an import.',
  )
  recordedAt!: string | null;

  @Field(() => SuggestedDetailsModel, { description: 'What a form starts from. None of it counts until it is saved.' })
  suggestion!: SuggestedDetailsModel;
}
