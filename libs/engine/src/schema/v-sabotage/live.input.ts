import type { blasts, Commando, Gear, Item, Tile, Weapon } from '@debrief/v-sabotage';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Count, Flag, IsBetween, IsId } from '../../graphql/validation';
import { BlastEnum, CommandoEnum, GearEnum, ItemEnum, TerrainResultEnum, TileEnum, WeaponEnum } from './enums';

export const MOST_ENEMIES = 40;

@InputType('VSabotageWhere')
export class WhereInput {
  @Field(() => Int, { nullable: true, description: 'Needed only when two are in play and the log cannot tell.' })
  terrain?: number | null;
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

@InputType('VSabotageAttack')
export class AttackInput {
  @Field(() => CommandoEnum) commando!: Commando;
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
  @Field(() => CommandoEnum, { nullable: true, description: 'Whom a first aid kit heals; by default its holder.' })
  target?: Commando | null;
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
  @Field(() => CommandoEnum, { nullable: true, description: 'Who spends 1 AP on it, if anyone.' })
  commando?: Commando | null;
  @Flag('A step of an objective, but not its last.') stepOnly?: boolean | null;
}

@InputType('VSabotagePlayXpCard')
export class PlayXpCardInput extends WhoInput {
  @Field(() => ID) @IsId() card!: string;
}

@InputType('VSabotageEndTerrain')
export class EndTerrainInput extends WhereInput {
  @Field(() => TerrainResultEnum) result!: 'won' | 'lost';
}
