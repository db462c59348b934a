import type { Character, EnemyClass, SlotId } from '@debrief/mandalorian';
import { Field, InputType, Int } from '@nestjs/graphql';
import { Count, Flag, IsShortList } from '../../graphql/validation';
import { CharacterEnum, ClassEnum, DeedEnum, SlotEnum, TriggerEnum } from './enums';

@InputType({ description: 'All enemies of a class, or one enemy.' })
export class ActivateInput {
  @Field(() => DeedEnum) does!: 'move' | 'attack';
  @Field(() => ClassEnum, { nullable: true }) class?: EnemyClass | null;
  @Field(() => Int, { nullable: true }) enemy?: number | null;
}

@InputType()
export class RangeInput {
  @Field(() => [CharacterEnum], { description: 'Those in range, the nearest first; for a Barrage, in the order hit.' })
  @IsShortList(8)
  characters!: Character[];

  @Flag('A Barrage has more targets, to be named next.') more?: boolean | null;
}

@InputType()
export class SabotageInput {
  @Field(() => SlotEnum, { nullable: true, description: 'Left out if the enemy did not move.' }) slot?: SlotId | null;
}

@InputType({ description: 'All of one action’s damage.' })
export class DamageEnemyInput {
  @Field(() => Int) enemy!: number;
  @Count(1, 50, 'By default the strength of the Attack card just played.') amount?: number | null;
  @Count(1, 9, 'How many hits of that amount.') times?: number | null;
  @Flag('The damage is moved onto it from elsewhere.') moved?: boolean | null;
}

@InputType()
export class ToughDiscardInput {
  @Field({ description: 'The bottom planning card was a Defend.' }) defend!: boolean;
}

@InputType()
export class MoveEnemyInput {
  @Field(() => Int) enemy!: number;
  @Field({ description: 'By an Intel action, and not by some other effect.' }) byIntel!: boolean;
}

@InputType()
export class TriggerInput {
  @Field(() => Int) enemy!: number;
  @Field(() => CharacterEnum) character!: Character;
  @Field(() => TriggerEnum) ability!: 'sentry' | 'grapple';
}

@InputType()
export class MoveGideonInput {
  @Flag() takesChild?: boolean | null;
}

@InputType()
export class MobilizeInput extends MoveGideonInput {
  @Field(() => Int) enemy!: number;
}
