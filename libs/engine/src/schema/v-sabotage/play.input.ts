import type { blasts, Commando, Gear, Item, Tile, Weapon } from '@debrief/v-sabotage';
import { Field, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Count, Flag, IsBetween, IsShortList } from '../../graphql/validation';
import { BlastEnum, CommandoEnum, GearEnum, ItemEnum, TileEnum, WeaponEnum } from './enums';

export const MOST_ENEMIES = 40;
export const MOST_DICE = 50;

@InputType('VSabotageWhere')
export class WhereInput {
  @Nullable(() => Int, 'Needed only when two are in play and the log cannot tell.') terrain?: number | null;
}

@InputType('VSabotageWho')
export class WhoInput extends WhereInput {
  @Field(() => CommandoEnum) commando!: Commando;
}

@InputType('VSabotageSpotted')
export class SpottedInput extends WhoInput {
  @Flag('By a dog.') dog?: boolean | null;
}

@InputType('VSabotageMeet')
export class MeetInput extends SpottedInput {
  @Field(() => Int) @IsBetween(1, MOST_ENEMIES) enemies!: number;
}

@InputType('VSabotageMove')
export class MoveInput extends SpottedInput {
  @Field(() => TileEnum) tile!: Tile;
  @Count(0, MOST_ENEMIES, 'On the tile entered.') enemies?: number | null;
  @Flag('The uniform covers this move: 1 AP, and it gives nothing away.') inUniform?: boolean | null;
}

@InputType('VSabotageCheckResult', { description: 'The faces, or only the outcome.' })
export class CheckResultInput {
  @Nullable(() => [Int]) @IsShortList(MOST_DICE) dice?: number[] | null;
  @Flag() seen?: boolean | null;
  @Flag('If seen, it was by a dog.') dog?: boolean | null;
}

@InputType('VSabotageAttack')
export class AttackInput extends WhoInput {
  @Count(0, MOST_ENEMIES, 'None by default; one in close combat.') kills?: number | null;
}

@InputType('VSabotageShoot')
export class ShootInput extends AttackInput {
  @Field(() => WeaponEnum) weapon!: Weapon | 'mg42-nest';
  @Count(1, 9, 'Tells a terrain’s MG42 nests apart.') nest?: number | null;
}

@InputType('VSabotageUse')
export class UseInput extends AttackInput {
  @Field(() => GearEnum) item!: Gear;
  @Nullable(() => CommandoEnum, 'Whom a first aid kit heals; by default its holder.') target?: Commando | null;
}

@InputType('VSabotageHandle')
export class HandleInput {
  @Field(() => CommandoEnum) commando!: Commando;
  @Field(() => ItemEnum) item!: Item;
}

@InputType('VSabotageBlastInput')
export class BlastInput extends WhereInput {
  @Field(() => BlastEnum) cause!: (typeof blasts)[number];
  @Field(() => Int) @IsBetween(1, MOST_ENEMIES) kills!: number;
}

@InputType('VSabotageObjective')
export class ObjectiveInput extends WhereInput {
  @Nullable(() => CommandoEnum, 'Who spends 1 AP on it, if anyone.') commando?: Commando | null;
  @Flag('A step of an objective, but not its last.') stepOnly?: boolean | null;
}

@InputType('VSabotageReportAlarm')
export class ReportAlarmInput extends WhereInput {
  @Field({ description: 'True: something other than a sighting raised it. False: a commando turned it off.' })
  on!: boolean;
}
