import type { Assumption, Commando, Item, XpCard } from '@debrief/v-sabotage';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Text, Texts, type Words } from '../../graphql/fields';
import { AssumptionKindEnum, XpColourEnum } from './enums';
import { CommandoModel, ItemModel } from './named.model';

@ObjectType('VSabotageCard')
export class CardModel {
  @Field(() => ID) id!: string;
  @Text() name!: Words;
  @Field(() => XpColourEnum) colour!: XpCard['colour'];
  @Field(() => String, { nullable: true }) note!: string | null;
}

@ObjectType('VSabotageHeldCard')
class HeldCardModel extends CardModel {
  @Field({ description: 'A yellow card that was used.' }) faceDown!: boolean;
}

@ObjectType('VSabotageTrooper', { description: 'A commando of the team, and all that lies on its sheet.' })
export class TrooperModel {
  @Field(() => CommandoModel) commando!: Commando;
  @Field(() => Int, { nullable: true, description: 'Where a live log has it; null when on no terrain.' }) terrain!:
    number | null;
  @Field(() => [ItemModel]) items!: readonly Item[];
  @Field(() => [HeldCardModel]) cards!: readonly HeldCardModel[];
  @Field(() => Int) actionPoints!: number;
  @Field(() => Int, { description: 'Its +1 AP tokens.' }) bonusTokens!: number;
  @Field(() => Int, { description: 'Its -1 AP tokens.' }) wounds!: number;
  @Field() critical!: boolean;
  @Field() visible!: boolean;
  @Field() uniform!: boolean;
  @Field({ description: 'It is in the middle of its turn.' }) active!: boolean;
  @Field({ description: 'It could act now, without an override.' }) mayAct!: boolean;
  @Field({ description: 'It has played this turn.' }) done!: boolean;
}

@ObjectType('VSabotageTokens')
export class TokensModel {
  @Field(() => Int) dangerInReserve!: number;
  @Field(() => Int) luckInReserve!: number;
  @Field(() => Int, { description: 'Those of the reserve that nobody has seen.' }) dangerFaceDown!: number;
  @Field(() => Int) luckFaceDown!: number;
  @Field(() => Int) dangerPile!: number;
  @Texts('Played, and waiting for the next terrain.') setAside!: readonly Words[];
  @Field(() => Int) fleeTokens!: number;
}

@ObjectType('VSabotageAssumption', {
  description: 'A value that matters now. Enter it in the box, then play `adoptBox`.',
})
export class AssumptionModel {
  @Field(() => AssumptionKindEnum) kind!: Assumption['kind'];

  @Field(() => ID, {
    description: 'The card’s id, medal’s rank, layout’s key, commando’s id, operation’s id or count group’s id.',
  })
  key!: string;

  @Text() text!: Words;

  @Field(() => Boolean, {
    nullable: true,
    description: 'For STAGES: the guess has just ended the operation, which may have more terrains to play.',
  })
  endedOperation?: boolean;
}
