import type { Character, Difficulty, Draft, DrawSource, MissionId, Mode, Result } from '@debrief/mandalorian';
import { ArgsType, Field, ID, InputType, Int } from '@nestjs/graphql';
import { Flag, IsId, IsNote, IsShortList, Nested, OptionalNested } from '../../graphql/validation';
import { CharacterEnum, DifficultyEnum, DrawSourceEnum, MissionEnum, ModeEnum, ResultEnum } from './enums';

@InputType('MissionOutcome')
export class OutcomeInput {
  @Field(() => ResultEnum) result!: Result;
  @Field(() => [ID], { nullable: true, description: 'Challenge ids.' }) @IsShortList() @IsId() claims?: string[] | null;
}

@InputType('MandalorianSetupOverride')
class MissionOverrideInput {
  @Field(() => String, { nullable: true }) @IsNote() note?: string | null;
}

@InputType('MandalorianSetupInput', {
  description:
    'Players, mode, difficulty, characters and draws that are left out are as in the campaign’s last mission.',
})
export class MissionSetUpInput implements Draft {
  @Field(() => MissionEnum, { nullable: true }) mission?: MissionId | null;
  @Field(() => Int, { nullable: true, description: '1 to 4, for a mercenary mission.' }) board?: number | null;
  @Flag('The bis variant of a story mission.') bis?: boolean | null;
  @Field(() => ModeEnum, { nullable: true }) mode?: Mode | null;
  @Field(() => DifficultyEnum, { nullable: true }) difficulty?: Difficulty | null;
  @Field(() => Int, { nullable: true, description: 'The Warlord included.' }) players?: number | null;

  @Field(() => [CharacterEnum], { nullable: true, description: 'In seat order, passing over the Warlord’s seat.' })
  @IsShortList(8)
  characters?: Character[] | null;

  @Field(() => Int, { nullable: true, description: 'The Warlord’s seat in advanced 4; by default the last.' })
  warlord?: number | null;

  @Field(() => [DrawSourceEnum], { nullable: true, description: 'What Debrief draws. All else is drawn at the table.' })
  @IsShortList()
  digital?: DrawSource[] | null;

  @OptionalNested(() => OutcomeInput, 'Records the mission as played, in the same moment.')
  outcome?: OutcomeInput | null;
  @OptionalNested(() => MissionOverrideInput, 'Passes the refusals that are overridable.')
  override?: MissionOverrideInput | null;
}

@ArgsType()
export class PreviewMissionArgs {
  @Field(() => ID) squadId!: string;
  @Field(() => ID, { nullable: true, description: 'The campaign whose last mission gives the defaults.' }) campaignId?:
    string | null;
  @Nested(() => MissionSetUpInput) setup!: MissionSetUpInput;
}
