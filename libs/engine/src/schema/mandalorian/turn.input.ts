import type { Character, Motivation, PlanningCard, SlotId } from '@debrief/mandalorian';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Count, Flag, IsBetween, IsId } from '../../graphql/validation';
import { CharacterEnum, MotivationEnum, PlanningCardEnum, SlotEnum } from './enums';

@InputType()
export class EnterMotivationInput {
  @Field(() => Int) seat!: number;
  @Field(() => MotivationEnum) card!: Motivation;
}

@InputType()
export class ShowMotivationInput {
  @Field(() => Int, { nullable: true, description: 'Its number in the campaign; by default the latest.' }) mission?:
    number | null;
  @Field(() => Int) seat!: number;
  @Field(() => MotivationEnum, { nullable: true, description: 'Needed only if Debrief does not know it.' })
  card?: Motivation | null;
}

@InputType({ description: 'From a digital hand, give `card`. At the table, give `strength` or `tactical`.' })
export class PlaySkillCardInput {
  @Field(() => SlotEnum) slot!: SlotId;
  @Field(() => ID, { nullable: true }) @IsId() card?: string | null;
  @Field(() => Int, { nullable: true }) strength?: number | null;
  @Flag('It has no strength, and gives no action.') tactical?: boolean | null;
  @Flag('It has this slot’s bonus icon. `strength` stays the printed number.') bonus?: boolean | null;
  @Flag('It came from the Child’s deck.') child?: boolean | null;
  @Field(() => CharacterEnum, { nullable: true, description: 'Who acts, with shared characters.' })
  character?: Character | null;
  @Flag('An additional action, beyond the turn’s two.') additional?: boolean | null;
}

@InputType({ description: 'The other cards drawn are discarded.' })
export class PlanInput {
  @Field(() => PlanningCardEnum, { nullable: true }) keep?: PlanningCard | null;
  @Field(() => PlanningCardEnum, { nullable: true }) putBack?: PlanningCard | null;
}

@InputType()
export class UsePlanningCardInput {
  @Field(() => CharacterEnum) character!: Character;
  @Field(() => PlanningCardEnum) card!: PlanningCard;
}

@InputType()
export class CrisisInput {
  @Count(1, 9, 'The Warlord’s pick.') option?: number | null;
}

@InputType()
export class DamageBeaconInput {
  @Field(() => Int) @IsBetween(1, 50) amount!: number;
}

@InputType()
export class DrawCardsInput {
  @Field({ description: 'One of them comes from the Child’s deck.' }) child!: boolean;
}

@InputType({ description: 'Name the character, or the seat.' })
export class HarmInput {
  @Field(() => CharacterEnum, { nullable: true }) character?: Character | null;
  @Field(() => Int, { nullable: true }) seat?: number | null;
  @Count(1, 50, 'One by default.') amount?: number | null;
}

@InputType({ description: 'With neither, the damage is taken.' })
export class ReactionInput {
  @Flag() defend?: boolean | null;
  @Count(1, 50, 'The damage that Retaliate deals to the attacker.') retaliate?: number | null;
}
