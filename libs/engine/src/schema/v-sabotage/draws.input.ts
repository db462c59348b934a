import type { benefits, Commando, EffectToken, Item } from '@debrief/v-sabotage';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Count, Flag, IsBetween, IsId, IsShortList } from '../../graphql/validation';
import { BenefitEnum, CommandoEnum, EffectTokenEnum, ItemEnum } from './enums';
import { MOST_ENEMIES, WhereInput } from './live.input';

const MOST_DICE = 50;

@InputType('VSabotageKeepXp')
export class KeepXpInput {
  @Field(() => ID) @IsId() card!: string;
  @Field(() => ID, { nullable: true, description: 'The card that a full commando swaps for it.' }) @IsId() giveUp?:
    string | null;
}

@InputType('VSabotageWolfEquipment')
export class WolfEquipmentInput {
  @Field(() => ItemEnum) item!: Item;
  @Field(() => ItemEnum, { nullable: true, description: 'Starting equipment given back in exchange.' })
  replace?: Item | null;
}

@InputType('VSabotageCheckResult', { description: 'The faces, or only the outcome.' })
export class CheckResultInput {
  @Field(() => [Int], { nullable: true }) @IsShortList(MOST_DICE) dice?: number[] | null;
  @Flag() seen?: boolean | null;
  @Flag('If seen, it was by a dog.') dog?: boolean | null;
}

@InputType('VSabotageJamResult', { description: 'At the table, give the die or only whether it jammed.' })
export class JamResultInput {
  @Field(() => ItemEnum, { nullable: true, description: 'May be left out when there is one kind.' })
  weapon?: Item | null;
  @Field(() => Int, { nullable: true }) die?: number | null;
  @Flag() jammed?: boolean | null;
}

@InputType('VSabotagePlayToken')
export class PlayTokenInput extends WhereInput {
  @Field(() => EffectTokenEnum) token!: EffectToken;
  @Field(() => CommandoEnum, { nullable: true, description: 'For Second Wind and All Clear.' })
  commando?: Commando | null;
  @Field(() => BenefitEnum, { nullable: true }) benefit?: (typeof benefits)[number] | null;
  @Count(0, MOST_ENEMIES, 'How many go back to the reserve, for Withdrawal (4 by default) and Closed Entrance.')
  enemies?: number | null;
}

@InputType('VSabotageFlee')
export class FleeInput extends WhereInput {
  @Field(() => Int, { description: 'On the token’s tile.' }) @IsBetween(0, MOST_ENEMIES) enemies!: number;
}

@InputType('VSabotageRollDice', { description: 'How many dice Debrief is to roll, or the faces rolled at the table.' })
export class RollDiceInput {
  @Count(0, MOST_DICE) blue?: number | null;
  @Count(0, MOST_DICE) red?: number | null;
  @Field(() => [Int], { nullable: true }) @IsShortList(MOST_DICE) blueFaces?: number[] | null;
  @Field(() => [Int], { nullable: true }) @IsShortList(MOST_DICE) redFaces?: number[] | null;
}
