import { playResults, type GameId } from '@debrief/game';
import { limits, sources } from '@debrief/play-logs';
import { ArgsType, Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { PageArgs } from '../../graphql/connection';
import { enumOf, Nullable, Text, Texts, type Translatable } from '../../graphql/fields';
import { Count, IsId, IsShortList, NestedList, OptionalNested, SquadCommandArgs } from '../../graphql/validation';
import { FILE_LIMITS } from '../../limits/limits';
import { CampaignStateModel } from '../campaigns/campaign.model';
import { GameIdEnum } from '../challenges/challenge.model';

const results = [...playResults, 'unknown'] as const;
type Result = (typeof results)[number];
const PlayResultEnum = enumOf('PlayResult', results);
const PlaySourceEnum = enumOf('PlaySource', sources);
export const DATE = 'YYYY-MM-DD, on the players’ own calendar.';
const KEYS = 'Its ids in logs. A squad that has a play with any of them is not given it again.';
const FINGERPRINT = 'From the preview. A later preview tells by it what the log has changed.';

@InputType({ isAbstract: true })
export abstract class PlayFactsInput {
  @Nullable(() => ID) @IsId() mission?: string | null;
  @Nullable(() => PlayResultEnum) result?: Result | null;
  @Nullable(() => String, DATE) date?: string | null;
  @Nullable(() => [ID]) @IsShortList(limits.names) @IsId() options?: string[] | null;
  @Nullable(() => [ID]) @IsShortList(limits.names) @IsId() characters?: string[] | null;
  @Count(1, limits.names) players?: number | null;
  @Nullable(() => [String]) @IsShortList(limits.names) names?: string[] | null;
  @Count(1, limits.minutes) minutes?: number | null;
  @Nullable(() => String) comment?: string | null;
}

@InputType('LoggedPlayInput', {
  description: 'A play, as the preview of a play log gives it. What is left out is unknown.',
})
export class LoggedPlayInput extends PlayFactsInput {
  @Field(() => [ID], { description: KEYS }) @IsShortList(limits.keys) @IsId() keys!: string[];
  @Nullable(() => ID, FINGERPRINT) @IsId() fingerprint?: string | null;
  @Field(() => PlaySourceEnum) source!: string;
  @Field(() => GameIdEnum) game!: GameId;
}

@InputType()
class LogReferenceInput {
  @Field(() => [ID], { description: KEYS }) @IsShortList(limits.keys) @IsId() keys!: string[];
  @Nullable(() => ID, FINGERPRINT) @IsId() fingerprint?: string | null;
}

@InputType({ description: 'What is left out stays as it was, and null makes it unknown.' })
export class PlayCorrectionInput extends PlayFactsInput {
  @Field(() => ID) @IsId() campaignId!: string;
  @OptionalNested(() => LogReferenceInput, 'For a correction that comes from a log.') log?: LogReferenceInput | null;
}

@ArgsType()
export class ImportPlaysArgs extends SquadCommandArgs {
  @NestedList(() => LoggedPlayInput, FILE_LIMITS.playsInACall) plays!: LoggedPlayInput[];
}

@ArgsType()
export class CorrectPlaysArgs extends SquadCommandArgs {
  @NestedList(() => PlayCorrectionInput, FILE_LIMITS.playsInACall) plays!: PlayCorrectionInput[];
}

@ArgsType()
export class ImportedPlaysArgs extends PageArgs {
  @Nullable(() => Boolean, 'Whether the mission or the result is unknown. Without it, either way.') incomplete?:
    boolean | null;
}

@ObjectType('PlaysImported')
export class PlaysImportedModel {
  @Field(() => Int, { description: 'The others were there already.' }) added!: number;
}

@ObjectType('PlaysCorrected')
export class PlaysCorrectedModel {
  @Field(() => Int, { description: 'The others were already as asked.' }) corrected!: number;
}

@ObjectType('ImportedPlay', {
  description:
    'A play from a log, with its corrections. Its date, names, minutes and comment are those first imported: `Campaign.play` has today’s.',
})
export class ImportedPlayModel {
  @Field(() => PlaySourceEnum) source!: string;
  @Nullable(() => String, DATE) date!: string | null;
  @Nullable(() => ID, 'Null while it is unknown.') mission!: string | null;
  @Text() missionName!: Translatable;
  @Field(() => PlayResultEnum) result!: Result;
  @Field(() => [ID]) options!: readonly string[];
  @Field(() => [ID]) characters!: readonly string[];
  @Texts('The names of its options and characters.') labels!: readonly Translatable[];
  @Nullable(() => Int) players!: number | null;
  @Field(() => [String]) names!: readonly string[];
  @Nullable(() => Int) minutes!: number | null;
  @Nullable(() => String) comment!: string | null;
}

@ObjectType('IncompletePlayState', {
  implements: CampaignStateModel,
  description: 'That of an imported play whose mission or result is unknown. `Campaign.imported` has the rest.',
})
export class IncompletePlayStateModel extends CampaignStateModel {}

@ObjectType('PlayLogTerm')
class TermModel {
  @Field(() => ID) id!: string;
  @Text() name!: Translatable;
}

@ObjectType('PlayLogOption')
class TermOptionModel extends TermModel {
  @Field(() => [ID], { description: 'The options that a play cannot have with this one.' })
  excludes!: readonly string[];
}

@ObjectType('PlayLogTerms', { description: 'What an imported play of one game can name, with the squad’s box.' })
export class PlayLogTermsModel {
  @Field(() => GameIdEnum) game!: GameId;
  @Text() gameName!: Translatable;
  @Field(() => [TermModel]) missions!: readonly TermModel[];
  @Field(() => [TermOptionModel]) options!: readonly TermOptionModel[];
  @Field(() => [TermModel]) characters!: readonly TermModel[];
}
