import type { Commando, Item } from '@debrief/v-sabotage';
import { Field, ID, InputType } from '@nestjs/graphql';
import { Count, Flag, IsId, IsNote, IsShortList } from '../../graphql/validation';
import { CommandoEnum, ItemEnum } from './enums';
import { WhereInput } from './live.input';

@InputType('VSabotageCorrection', { description: 'The values as they should be. Give only those that change.' })
export class CorrectionInput extends WhereInput {
  @Field(() => String, { nullable: true }) @IsNote() note?: string | null;

  @Flag('The wounds, sighting, alarm or items that it takes back were logged by mistake, so challenges forget them.')
  slip?: boolean | null;

  @Field(() => CommandoEnum, { nullable: true, description: 'Whose sheet the next eight fields are about.' })
  commando?: Commando | null;

  @Count(0, 6) wounds?: number | null;
  @Count(0, 20) bonusTokens?: number | null;
  @Count(0, 20) actionPoints?: number | null;
  @Flag() visible?: boolean | null;
  @Flag() uniform?: boolean | null;
  @Field(() => [ItemEnum], { nullable: true }) @IsShortList(30) items?: Item[] | null;
  @Field(() => [ID], { nullable: true }) @IsShortList(12) @IsId() xpCards?: string[] | null;
  @Field(() => [ID], { nullable: true }) @IsShortList(12) @IsId() faceDownCards?: string[] | null;

  @Flag() alarm?: boolean | null;
  @Count(0, 12) entrances?: number | null;
  @Count(0, 12) objectivesDone?: number | null;
  @Count(0, 12) armedTnt?: number | null;
  @Count(1, 999) turn?: number | null;
  @Count(0, 21, 'Face down in the enemy reserve.') dangerTokens?: number | null;
  @Count(0, 12, 'Face down in the enemy reserve.') luckTokens?: number | null;
}
