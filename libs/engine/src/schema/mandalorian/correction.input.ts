import type { Character, PlanningCard, SlotId } from '@debrief/mandalorian';
import { Field, InputType, Int } from '@nestjs/graphql';
import { Count, Flag, IsNote, IsShortList } from '../../graphql/validation';
import { CharacterEnum, PlanningCardEnum, SlotEnum } from './enums';

@InputType('MandalorianCorrection', { description: 'The values as they should be, for one character, enemy or slot.' })
export class MissionCorrectionInput {
  @Field(() => String, { nullable: true }) @IsNote() note?: string | null;
  @Field(() => CharacterEnum, { nullable: true }) character?: Character | null;
  @Field(() => Int, { nullable: true }) enemy?: number | null;
  @Field(() => SlotEnum, { nullable: true }) slot?: SlotId | null;
  @Count(0, 50, 'Of the character or enemy.') damage?: number | null;
  @Count(0, 9, 'Of the enemy or slot.') disrupt?: number | null;
  @Flag() abilityUsed?: boolean | null;
  @Field(() => [PlanningCardEnum], { nullable: true }) @IsShortList(8) planning?: PlanningCard[] | null;
  @Count(0, 50) beacon?: number | null;
  @Field(() => Int, { nullable: true, description: 'Whose turn it is.' }) seat?: number | null;
}
