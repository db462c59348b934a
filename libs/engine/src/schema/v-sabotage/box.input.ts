import type { BoxEntry, BoxId, Commando, CountId, Item, Options, PastedList, Stage, XpCard } from '@debrief/v-sabotage';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import {
  Count,
  Flag,
  IsBetween,
  IsId,
  IsListOfLists,
  IsName,
  IsNote,
  IsShortList,
  OptionalNested,
  OptionalNestedList,
} from '../../graphql/validation';
import { FILE_ENTRY, LIST_ENTRY, OwnComponentInput } from '../box/box.model';
import {
  BoxIdEnum,
  CommandoEnum,
  CountIdEnum,
  ExpansionEnum,
  ItemEnum,
  ListKindEnum,
  OwnKindEnum,
  XpColourEnum,
} from './enums';

const ADD_OR_CHANGE = 'With `id`, changes the values given. Without, adds one, and needs `name` and `box`.';

@InputType('VSabotageTerrainInput', { description: ADD_OR_CHANGE })
class TerrainInput {
  @Nullable(() => ID) @IsId() id?: string | null;
  @Nullable(() => String) @IsName() name?: string | null;
  @Nullable(() => BoxIdEnum) box?: BoxId | null;
  @Count(1, 6) commandos?: number | null;
}

@InputType('VSabotageOperationInput', { description: ADD_OR_CHANGE })
class OperationInput extends TerrainInput {
  @Field(() => [[String]], {
    nullable: 'itemsAndList',
    description: 'One or two names a stage; null is an unnamed terrain.',
  })
  @IsShortList(20)
  @IsListOfLists()
  @IsName()
  stages?: Stage[] | null;
}

@InputType()
class XpCardInput {
  @Field() @IsName() name!: string;
  @Field(() => XpColourEnum) colour!: XpCard['colour'];
}

@InputType()
class MedalInput {
  @Field(() => Int) rank!: number;
  @Count(1, 103) boxes?: number | null;

  @OptionalNestedList(() => XpCardInput, 6) cards?: XpCardInput[] | null;
}

@InputType('VSabotageXpCardInput', { description: 'Without `id`, it takes the place of a card that has no name yet.' })
class DeckCardInput extends XpCardInput {
  @Nullable(() => ID) @IsId() id?: string | null;
  @Flag('It is for Lone Wolf mode only.') loneWolf?: boolean | null;
  @Nullable(() => String, 'The squad’s own words on its effect.') @IsNote() note?: string | null;
}

@InputType('VSabotageCountInput')
class CountInput {
  @Field(() => CountIdEnum) id!: CountId;
  @Field(() => Int) @IsBetween(0, 200) value!: number;
}

@InputType('VSabotageKitInput', { description: 'A commando’s starting equipment.' })
class KitInput {
  @Field(() => CommandoEnum) commando!: Commando;
  @Field(() => [ItemEnum]) @IsShortList(12) items!: Item[];
}

@InputType('VSabotageLayoutInput', { description: 'What a terrain’s card says. A value left out stays as it is.' })
class LayoutInput {
  @Field(() => ID, { description: 'The terrain’s `layoutKey`.' }) @IsId() key!: string;
  @Count(1, 12) objectives?: number | null;
  @Count(0, 12) entrances?: number | null;
  @Count(1, 6, 'How many it is meant for.') commandos?: number | null;
}

@InputType('VSabotageOwnInput')
class OwnInput extends OwnComponentInput {
  @Field(() => OwnKindEnum) kind!: 'commando';
}

@InputType('VSabotageList')
class ListInput implements PastedList {
  @Field(() => ListKindEnum) of!: PastedList['of'];
  @Field() text!: string;
}

@InputType('VSabotageBoxEntry', { isOneOf: true })
export class BoxEntryInput implements BoxEntry {
  @Nullable(() => [ExpansionEnum], 'All those owned.') @IsShortList() expansions?: Options['expansion'][];
  @OptionalNested(() => OperationInput) operation?: OperationInput;
  @OptionalNested(() => TerrainInput) terrain?: TerrainInput;
  @OptionalNested(() => MedalInput) medal?: MedalInput;
  @OptionalNested(() => DeckCardInput) xpCard?: DeckCardInput;
  @OptionalNested(() => KitInput) kit?: KitInput;
  @OptionalNested(() => LayoutInput) layout?: LayoutInput;
  @OptionalNestedList(() => CountInput, 50) counts?: CountInput[];
  @OptionalNested(() => OwnInput) own?: OwnInput;
  @OptionalNested(() => ListInput, LIST_ENTRY) list?: ListInput;
  @Nullable(() => String, FILE_ENTRY) file?: string;
}
