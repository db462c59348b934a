import type { Character, Difficulty, Draft, DrawSource, MissionId, Mode, Result } from '@debrief/mandalorian';
import { ArgsType, Field, ID, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Flag, IsId, IsNote, IsShortList, Nested, OptionalNested } from '../../graphql/validation';
import { CharacterEnum, DifficultyEnum, DrawSourceEnum, MissionEnum, ModeEnum, ResultEnum } from './enums';

@InputType('MissionOutcome')
export class OutcomeInput {
  @Field(() => ResultEnum) result!: Result;
  @Nullable(() => [ID], 'Challenge ids.') @IsShortList() @IsId() claims?: string[] | null;
}

@InputType('MandalorianSetupOverride')
class MissionOverrideInput {
  @Nullable(() => String) @IsNote() note?: string | null;
}

@InputType('MandalorianSetupInput', {
  description:
    'Players, mode, difficulty, characters and draws that are left out are as in the campaign’s last mission.',
})
export class MissionSetUpInput implements Draft {
  @Nullable(() => MissionEnum) mission?: MissionId | null;
  @Nullable(() => Int, 'For a mercenary mission: 1 to 4, 5 to 8 from Clan of Two, or from 101 for the squad’s own.')
  board?: number | null;
  @Flag('The bis variant of a story mission.') bis?: boolean | null;
  @Nullable(() => ModeEnum) mode?: Mode | null;
  @Nullable(() => DifficultyEnum) difficulty?: Difficulty | null;
  @Nullable(() => Int, 'The Warlord included.') players?: number | null;

  @Nullable(() => [CharacterEnum], 'In seat order, passing over the Warlord’s seat.')
  @IsShortList(8)
  characters?: Character[] | null;

  @Nullable(() => Int, 'The Warlord’s seat in advanced 4; by default the last.') warlord?: number | null;

  @Nullable(() => [DrawSourceEnum], 'What Debrief draws. All else is drawn at the table.')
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
  @Nullable(() => ID, 'The campaign whose last mission gives the defaults.') campaignId?: string | null;
  @Nested(() => MissionSetUpInput) setup!: MissionSetUpInput;
}
