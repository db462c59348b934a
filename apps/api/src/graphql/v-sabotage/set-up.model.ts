import type { SetUpPreview } from '@debrief/v-sabotage';
import type { Type } from '@nestjs/common';
import { Field, ID, ObjectType, type ReturnTypeFuncValue } from '@nestjs/graphql';
import { RefusalModel } from '../campaigns/campaign.model';
import { Text, Texts, type Words } from '../fields';
import { CommandoEnum, DrawSourceEnum, ExpansionEnum, ModeEnum, ModifierEnum } from './enums';

function Options(name: string, id: ReturnTypeFuncValue): PropertyDecorator {
  @ObjectType(name)
  class OptionModel {
    @Field(() => id) id!: string;
    @Text() name!: Words;

    @Field(() => RefusalModel, { nullable: true, description: 'Why adding it to the draft would be illegal.' })
    refusal!: RefusalModel | null;
  }
  return Field((): [Type] => [OptionModel]);
}

@ObjectType('VSabotageSetupPreview')
export class SetUpPreviewModel {
  @Field(() => RefusalModel, { nullable: true, description: 'Why it cannot start yet.' }) refusal!: RefusalModel | null;
  @Texts('Legal, but worth a look.') notices!: readonly Words[];
  @Field(() => ExpansionEnum, { description: 'The one that would be used.' }) expansion!: SetUpPreview['expansion'];
  @Options('VSabotageOperationOption', ID) operations!: SetUpPreview['operations'];
  @Options('VSabotageTerrainOption', ID) terrains!: SetUpPreview['terrains'];
  @Options('VSabotageModeOption', ModeEnum) modes!: SetUpPreview['modes'];
  @Options('VSabotageExpansionOption', ExpansionEnum) expansions!: SetUpPreview['expansions'];
  @Options('CommandoOption', CommandoEnum) commandos!: SetUpPreview['commandos'];
  @Options('VSabotageModifierOption', ModifierEnum) modifiers!: SetUpPreview['modifiers'];
  @Options('VSabotageDrawSourceOption', DrawSourceEnum) drawSources!: SetUpPreview['drawSources'];
}
