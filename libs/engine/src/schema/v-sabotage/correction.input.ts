import type { Commando, Item } from '@debrief/v-sabotage';
import { ID, InputType } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Count, Flag, IsId, IsNote, IsShortList } from '../../graphql/validation';
import { CommandoEnum, ItemEnum } from './enums';
import { WhereInput } from './play.input';

@InputType('VSabotageCorrection', { description: 'The values as they should be. Give only those that change.' })
export class CorrectionInput extends WhereInput {
  @Nullable(() => String) @IsNote() note?: string | null;

  @Flag('The wounds, sighting, alarm or items that it takes back were logged by mistake, so challenges forget them.')
  slip?: boolean | null;

  @Nullable(() => CommandoEnum, 'Whose sheet the next eight fields are about.') commando?: Commando | null;

  @Count(0, 6) wounds?: number | null;
  @Count(0, 20) bonusTokens?: number | null;
  @Count(0, 20) actionPoints?: number | null;
  @Flag() visible?: boolean | null;
  @Flag() uniform?: boolean | null;
  @Nullable(() => [ItemEnum]) @IsShortList(30) items?: Item[] | null;
  @Nullable(() => [ID]) @IsShortList(12) @IsId() xpCards?: string[] | null;
  @Nullable(() => [ID]) @IsShortList(12) @IsId() faceDownCards?: string[] | null;

  @Flag() alarm?: boolean | null;
  @Count(0, 12) entrances?: number | null;
  @Count(0, 12) objectivesDone?: number | null;
  @Count(0, 12) armedTnt?: number | null;
  @Count(1, 999) turn?: number | null;
  @Count(0, 21, 'Face down in the enemy reserve.') dangerTokens?: number | null;
  @Count(0, 12, 'Face down in the enemy reserve.') luckTokens?: number | null;
}
