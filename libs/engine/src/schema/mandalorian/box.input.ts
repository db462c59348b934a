import type { ActionSlot, BoxEntry, Character, CountId, MissionId, Threat } from '@debrief/mandalorian';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import {
  Count,
  Flag,
  IsBetween,
  IsId,
  IsName,
  IsNote,
  IsShortList,
  NestedList,
  OptionalNested,
} from '../../graphql/validation';
import {
  AbilityEnum,
  ActionSlotEnum,
  CharacterEnum,
  ClassEnum,
  CountIdEnum,
  MissionEnum,
  RoleEnum,
  TierEnum,
} from './enums';

const MOST_CARDS = 40;

@InputType()
class SkillCardInput {
  @Count(0, 4, '1 to 4. A tactical card has none.') strength?: number | null;
  @Flag() tactical?: boolean | null;
  @Field(() => ActionSlotEnum, {
    nullable: true,
    description: 'That of its bonus icon, or of a tactical card’s ability.',
  })
  slot?: ActionSlot | null;
  @Field(() => String, { nullable: true }) @IsName() name?: string | null;
}

@InputType({ description: 'A value left out stays as it is.' })
class CharacterSheetInput {
  @Field(() => CharacterEnum) id!: Character;
  @Count(1, 20) health?: number | null;
  @Count(1, 20) noviceHealth?: number | null;
  @NestedList(() => SkillCardInput, MOST_CARDS) cards?: SkillCardInput[] | null;
  @Field(() => String, { nullable: true }) @IsNote() ability?: string | null;
}

@InputType({ description: 'A value left out stays as it is.' })
class MissionSheetInput {
  @Field(() => MissionEnum) id!: MissionId;
  @Field(() => [CharacterEnum], { nullable: true }) @IsShortList(8) cast?: Character[] | null;
  @Field(() => CharacterEnum, { nullable: true }) required?: Character | null;
  @Count(0, 2) extraSlots?: number | null;
  @Flag() child?: boolean | null;
}

@InputType({ description: 'With `id`, replaces that token. Without, adds one.' })
class ThreatInput {
  @Field(() => ID, { nullable: true }) @IsId() id?: string | null;
  @Field() @IsName() name!: string;
  @Field(() => [ClassEnum]) @IsShortList(3) classes!: Threat['classes'];
  @Field(() => Int) @IsBetween(1, 50) health!: number;
  @Field(() => [AbilityEnum], { nullable: true }) @IsShortList(7) abilities?: Threat['abilities'] | null;
  @Field(() => TierEnum, { nullable: true, description: 'UNMARKED by default.' }) tier?: Threat['tier'] | null;
  @Field(() => RoleEnum, { nullable: true }) role?: Threat['role'];
}

@InputType('MandalorianCountInput')
class CountInput {
  @Field(() => CountIdEnum) id!: CountId;
  @Field(() => Int) @IsBetween(0, 20) value!: number;
}

@InputType('MandalorianBoxEntry', { isOneOf: true })
export class BoxEntryInput implements BoxEntry {
  @OptionalNested(() => CharacterSheetInput) character?: CharacterSheetInput;
  @NestedList(() => SkillCardInput, MOST_CARDS) childCards?: SkillCardInput[];
  @OptionalNested(() => MissionSheetInput) mission?: MissionSheetInput;
  @OptionalNested(() => ThreatInput) threat?: ThreatInput;
  @NestedList(() => CountInput, 20) counts?: CountInput[];
}
