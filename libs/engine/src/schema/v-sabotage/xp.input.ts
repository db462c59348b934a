import type { Item } from '@debrief/v-sabotage';
import { Field, ID, InputType } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { IsId } from '../../graphql/validation';
import { ItemEnum } from './enums';
import { WhoInput } from './play.input';

@InputType('VSabotagePlayXpCard')
export class PlayXpCardInput extends WhoInput {
  @Field(() => ID) @IsId() card!: string;
}

@InputType('VSabotageKeepXp')
export class KeepXpInput {
  @Field(() => ID) @IsId() card!: string;
  @Nullable(() => ID, 'The card that a full commando swaps for it.') @IsId() giveUp?: string | null;
}

@InputType('VSabotageWolfEquipment')
export class WolfEquipmentInput {
  @Field(() => ItemEnum) item!: Item;
  @Nullable(() => ItemEnum, 'Starting equipment given back in exchange.') replace?: Item | null;
}
