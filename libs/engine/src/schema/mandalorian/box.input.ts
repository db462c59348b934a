import { abilities, characters, countIds, MOST_SKILL_CARDS } from '@debrief/mandalorian';
import type {
  ActionSlot,
  BoxEntry,
  Character,
  CountId,
  EnvelopeAnswer,
  Expansion,
  MissionId,
  OwnKind,
  PastedList,
  Threat,
} from '@debrief/mandalorian';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import {
  Count,
  Flag,
  IsBetween,
  IsId,
  IsName,
  IsNote,
  IsShortList,
  OptionalNested,
  OptionalNestedList,
} from '../../graphql/validation';
import { FILE_ENTRY, LIST_ENTRY, OwnComponentInput } from '../box/box.model';
import {
  AbilityEnum,
  ActionSlotEnum,
  CharacterEnum,
  ClassEnum,
  CountIdEnum,
  EnvelopeEnum,
  ExpansionEnum,
  ListKindEnum,
  MissionEnum,
  OwnKindEnum,
  RoleEnum,
  TierEnum,
} from './enums';

@InputType()
class SkillCardInput {
  @Count(0, 4, '1 to 4. A tactical card has none.') strength?: number | null;
  @Flag() tactical?: boolean | null;
  @Nullable(() => ActionSlotEnum, 'That of its bonus icon, or of a tactical card’s ability.') slot?: ActionSlot | null;
  @Nullable(() => String) @IsName() name?: string | null;
}

@InputType({ description: 'A value left out stays as it is.' })
class CharacterSheetInput {
  @Field(() => CharacterEnum) id!: Character;
  @Count(1, 20) health?: number | null;
  @Count(1, 20) noviceHealth?: number | null;
  @OptionalNestedList(() => SkillCardInput, MOST_SKILL_CARDS) cards?: SkillCardInput[] | null;
  @Nullable(() => String) @IsNote() ability?: string | null;
}

@InputType({ description: 'A value left out stays as it is.' })
class MissionSheetInput {
  @Field(() => MissionEnum) id!: MissionId;
  @Nullable(() => [CharacterEnum]) @IsShortList(characters.length) cast?: Character[] | null;
  @Nullable(() => CharacterEnum) required?: Character | null;
  @Count(0, 2) extraSlots?: number | null;
  @Flag() child?: boolean | null;
}

@InputType({ description: 'With `id`, replaces that token. Without, adds one.' })
class ThreatInput {
  @Nullable(() => ID) @IsId() id?: string | null;
  @Field() @IsName() name!: string;
  @Field(() => [ClassEnum]) @IsShortList(3) classes!: Threat['classes'];
  @Field(() => Int) @IsBetween(1, 50) health!: number;
  @Nullable(() => [AbilityEnum]) @IsShortList(abilities.length) abilities?: Threat['abilities'] | null;
  @Nullable(() => TierEnum, 'UNMARKED by default.') tier?: Threat['tier'] | null;
  @Nullable(() => RoleEnum) role?: Threat['role'];
}

@InputType('MandalorianCountInput')
class CountInput {
  @Field(() => CountIdEnum) id!: CountId;
  @Field(() => Int) @IsBetween(0, 20) value!: number;
}

@InputType('MandalorianOwnInput')
class OwnInput extends OwnComponentInput {
  @Field(() => OwnKindEnum) kind!: OwnKind;
}

@InputType('MandalorianList')
class ListInput implements PastedList {
  @Field(() => ListKindEnum) of!: PastedList['of'];
  @Nullable(() => CharacterEnum, 'Whose SKILL_CARDS they are.') character?: Character | null;
  @Field() text!: string;
}

@InputType('MandalorianBoxEntry', { isOneOf: true })
export class BoxEntryInput implements BoxEntry {
  @OptionalNested(() => CharacterSheetInput) character?: CharacterSheetInput;
  @OptionalNestedList(() => SkillCardInput, MOST_SKILL_CARDS) childCards?: SkillCardInput[];
  @OptionalNested(() => MissionSheetInput) mission?: MissionSheetInput;
  @OptionalNested(() => ThreatInput) threat?: ThreatInput;
  @OptionalNestedList(() => CountInput, countIds.length) counts?: CountInput[];
  @OptionalNested(() => OwnInput) own?: OwnInput;
  @Nullable(() => [ExpansionEnum], 'All those owned.') @IsShortList() expansions?: Expansion[];
  @Nullable(() => EnvelopeEnum) envelope?: EnvelopeAnswer;
  @OptionalNested(() => ListInput, LIST_ENTRY) list?: ListInput;
  @Nullable(() => String, FILE_ENTRY) file?: string;
}
