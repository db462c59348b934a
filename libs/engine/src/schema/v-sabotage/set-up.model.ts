import type { SetUpPreview } from '@debrief/v-sabotage';
import { Field, ID, ObjectType } from '@nestjs/graphql';
import { RefusalModel } from '../campaigns/campaign.model';
import { Choices } from '../campaigns/choices.model';
import { Nullable, Texts, type Translatable } from '../../graphql/fields';
import { CommandoEnum, DrawSourceEnum, ExpansionEnum, ModeEnum, ModifierEnum } from './enums';

@ObjectType('VSabotageSetupPreview')
export class SetUpPreviewModel {
  @Nullable(() => RefusalModel, 'Why it cannot start yet.') refusal!: RefusalModel | null;
  @Texts('Legal, but worth a look.') notices!: readonly Translatable[];
  @Field(() => ExpansionEnum, { description: 'The one that would be used.' }) expansion!: SetUpPreview['expansion'];
  @Choices('VSabotageOperationOption', ID) operations!: SetUpPreview['operations'];
  @Choices('VSabotageTerrainOption', ID) terrains!: SetUpPreview['terrains'];
  @Choices('VSabotageModeOption', ModeEnum) modes!: SetUpPreview['modes'];
  @Choices('VSabotageExpansionOption', ExpansionEnum) expansions!: SetUpPreview['expansions'];
  @Choices('CommandoOption', CommandoEnum) commandos!: SetUpPreview['commandos'];
  @Choices('VSabotageModifierOption', ModifierEnum) modifiers!: SetUpPreview['modifiers'];
  @Choices('VSabotageDrawSourceOption', DrawSourceEnum) drawSources!: SetUpPreview['drawSources'];
}
