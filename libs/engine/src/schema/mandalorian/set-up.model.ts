import type { Choices as MissionChoices, SetUpPreview } from '@debrief/mandalorian';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { RefusalModel } from '../campaigns/campaign.model';
import { Choices } from '../campaigns/choices.model';
import { Nullable, Texts, type Translatable } from '../../graphql/fields';
import { CharacterEnum, DifficultyEnum, DrawSourceEnum, MissionEnum, ModeEnum } from './enums';
import { named } from './named';

@ObjectType('MandalorianSetup', { description: 'The choices as made.' })
export class MissionSetUpModel {
  @Field(() => MissionEnum) mission!: MissionChoices['mission'];
  @Nullable(() => Int) board!: number | null;
  @Field() bis!: boolean;
  @Field(() => ModeEnum) mode!: MissionChoices['mode'];
  @Field(() => DifficultyEnum) difficulty!: MissionChoices['difficulty'];
  @Field(() => Int) players!: number;
  @Field(() => [named.character]) characters!: MissionChoices['characters'];
  @Nullable(() => Int) warlord!: number | null;
  @Field(() => [DrawSourceEnum]) digital!: MissionChoices['digital'];
}

@ObjectType('MandalorianSetupPreview')
export class MissionPreviewModel {
  @Nullable(() => RefusalModel, 'Why it cannot start.') refusal!: RefusalModel | null;
  @Texts('Legal, but worth a look.') notices!: readonly Translatable[];
  @Field(() => MissionSetUpModel, { description: 'The draft with its defaults filled in.' }) choices!: MissionChoices;
  @Field() takesBoard!: boolean;
  @Field() takesBis!: boolean;
  @Field(() => [Int], { description: 'Those that a mercenary mission can be played on.' }) boards!: readonly number[];
  @Choices('MandalorianBoardOption', Int) boardOptions!: SetUpPreview['boardOptions'];
  @Field(() => Int) mostPlayers!: number;
  @Choices('MandalorianMissionOption', MissionEnum) missions!: SetUpPreview['missions'];
  @Choices('MandalorianModeOption', ModeEnum) modes!: SetUpPreview['modes'];
  @Choices('MandalorianDifficultyOption', DifficultyEnum) difficulties!: SetUpPreview['difficulties'];
  @Choices('CharacterOption', CharacterEnum) characters!: SetUpPreview['characters'];
  @Choices('MandalorianDrawSourceOption', DrawSourceEnum) drawSources!: SetUpPreview['drawSources'];
}
