import type { benefits, Commando, EffectToken, Item } from '@debrief/v-sabotage';
import { Field, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Count, Flag, IsBetween, IsShortList } from '../../graphql/validation';
import { BenefitEnum, CommandoEnum, EffectTokenEnum, ItemEnum } from './enums';
import { MOST_DICE, MOST_ENEMIES, WhereInput } from './play.input';

@InputType('VSabotageJamResult', { description: 'At the table, give the die or only whether it jammed.' })
export class JamResultInput {
  @Nullable(() => ItemEnum, 'May be left out when there is one kind.') weapon?: Item | null;
  @Nullable(() => Int) die?: number | null;
  @Flag() jammed?: boolean | null;
}

@InputType('VSabotagePlayToken')
export class PlayTokenInput extends WhereInput {
  @Field(() => EffectTokenEnum) token!: EffectToken;
  @Nullable(() => CommandoEnum, 'For Second Wind and All Clear.') commando?: Commando | null;
  @Nullable(() => BenefitEnum) benefit?: (typeof benefits)[number] | null;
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
  @Nullable(() => [Int]) @IsShortList(MOST_DICE) blueFaces?: number[] | null;
  @Nullable(() => [Int]) @IsShortList(MOST_DICE) redFaces?: number[] | null;
}
