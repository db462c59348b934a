import type { Action, Commando, DrawSource, ReserveToken } from '@debrief/v-sabotage';
import { ID, InputType } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Flag, IsId, IsNote, IsShortList, Nested, NestedList, OptionalNested } from '../../graphql/validation';
import { CorrectionInput } from './correction.input';
import {
  CarriedSheetInput,
  CheckLogInput,
  ClaimInput,
  DebriefTerrainInput,
  EndTerrainInput,
  WithdrawClaimInput,
} from './debrief.input';
import { FleeInput, JamResultInput, PlayTokenInput, RollDiceInput } from './draws.input';
import { CommandoEnum, DrawSourceEnum, ReserveTokenEnum } from './enums';
import {
  AttackInput,
  BlastInput,
  CheckResultInput,
  HandleInput,
  MeetInput,
  MoveInput,
  ObjectiveInput,
  ReportAlarmInput,
  ShootInput,
  SpottedInput,
  UseInput,
  WhereInput,
  WhoInput,
} from './play.input';
import { SetUpInput } from './set-up.input';
import { KeepXpInput, PlayXpCardInput, WolfEquipmentInput } from './xp.input';

@InputType('VSabotageOverride')
class OverrideInput {
  @Nested(() => ActionInput) action!: Action;
  @Nullable(() => String) @IsNote() note?: string | null;
}

@InputType('VSabotageAction', {
  isOneOf: true,
  description: 'The state’s `options` list those that can be played now.',
})
export class ActionInput implements Action {
  @OptionalNested(() => SetUpInput, 'Only for an amendment that replaces the set-up.') setUp?: SetUpInput;
  @OptionalNested(() => DebriefTerrainInput, 'Ends a terrain with its result. A live log ends first.')
  debriefTerrain?: DebriefTerrainInput;
  @OptionalNested(() => ClaimInput) claim?: ClaimInput;
  @OptionalNested(() => WithdrawClaimInput) withdrawClaim?: WithdrawClaimInput;

  @OptionalNested(() => CheckLogInput, 'The closing check of a terrain that is over.') checkLog?: CheckLogInput;
  @NestedList(() => CarriedSheetInput, 12, {
    nullable: true,
    description: 'What commandos hold, after a terrain whose log did not follow it.',
  })
  carryOver?: CarriedSheetInput[];

  @Flag('Before a stage’s first action, or in place of its live log.') beginKeyMoments?: boolean;
  @Flag('In key moments. It plays the drawn tokens that need no choice, and draws from a digital enemy reserve.')
  nextTurn?: boolean;
  @OptionalNested(() => ReportAlarmInput, 'In key moments.') reportAlarm?: ReportAlarmInput;

  @Flag('Before a stage’s first action.') beginLiveLog?: boolean;
  @Flag('For the rest of this stage.') dropLiveLog?: boolean;
  @Flag('On to the next phase or step; in the reinforcement step, makes or closes the draws.') proceed?: boolean;
  @OptionalNested(() => EndTerrainInput, 'Calls a live terrain won or lost.') endTerrain?: EndTerrainInput;

  @OptionalNested(() => MoveInput) move?: MoveInput;
  @OptionalNested(() => ShootInput) shoot?: ShootInput;
  @OptionalNested(() => AttackInput) closeCombat?: AttackInput;
  @OptionalNested(() => AttackInput, 'An armed TNT charge, for 0 AP.') detonate?: AttackInput;
  @OptionalNested(() => UseInput) use?: UseInput;
  @OptionalNested(() => HandleInput) pickUp?: HandleInput;
  @OptionalNested(() => HandleInput) drop?: HandleInput;
  @Nullable(() => CommandoEnum, '1 AP for a +1 AP token.') bank?: Commando;
  @Nullable(() => CommandoEnum, 'A +1 AP token for one more action this turn.') spendBonus?: Commando;
  @Nullable(() => CommandoEnum, '1 AP.') unlockTrapDoor?: Commando;
  @Nullable(() => CommandoEnum, 'By a trap door, for 1 AP.') leave?: Commando;
  @Nullable(() => CommandoEnum, '1 AP, once per terrain.') turnOffAlarm?: Commando;
  @Nullable(() => CommandoEnum, 'Needed only while it has AP left.') endTurn?: Commando;

  @OptionalNested(() => MeetInput, 'Enemies come onto a commando’s tile.') meet?: MeetInput;
  @OptionalNested(() => CheckResultInput) checkStealth?: CheckResultInput;
  @OptionalNested(() => SpottedInput, 'Something else gives a commando away.') spotted?: SpottedInput;
  @OptionalNested(() => WhoInput) wound?: WhoInput;
  @OptionalNested(() => WhoInput) eliminate?: WhoInput;
  @OptionalNested(() => WhoInput, 'A commando of the pool joins.') replace?: WhoInput;
  @OptionalNested(
    () => BlastInput,
    'Enemies fall to something that is no commando’s action, or to TNT without a live log.',
  )
  blast?: BlastInput;

  @OptionalNested(() => ObjectiveInput) objective?: ObjectiveInput;
  @OptionalNested(() => WhereInput, 'At Gare or École.') helpCivilians?: WhereInput;
  @Nullable(() => CommandoEnum, 'Who gains the XP card.') giveXp?: Commando;
  @OptionalNested(() => KeepXpInput) keepXp?: KeepXpInput;
  @Flag('A full commando keeps neither card.') declineXp?: boolean;
  @OptionalNested(() => PlayXpCardInput) playXpCard?: PlayXpCardInput;
  @Nullable(() => ID) @IsId() pickWolfCard?: string;
  @OptionalNested(() => WolfEquipmentInput) pickWolfEquipment?: WolfEquipmentInput;

  @OptionalNested(() => WhereInput, 'Help with one reinforcement step, without a live log.') reinforce?: WhereInput;
  @Nullable(() => ReserveTokenEnum, 'Drawn at the table.') drawToken?: ReserveToken;
  @OptionalNested(() => PlayTokenInput) playToken?: PlayTokenInput;
  @OptionalNested(() => JamResultInput) checkJam?: JamResultInput;
  @OptionalNested(() => FleeInput) flee?: FleeInput;
  @OptionalNested(() => RollDiceInput) rollDice?: RollDiceInput;

  @Nullable(() => [DrawSourceEnum], 'All that Debrief is to draw from now on.')
  @IsShortList()
  chooseDraws?: DrawSource[];
  @Flag('Every deck and die goes to the table. It may come while a task waits.') drawAtTable?: boolean;

  @Flag('Brings what the squad has entered in its box since into this game.') adoptBox?: boolean;
  @OptionalNested(() => OverrideInput, 'Plays an action in spite of the refusals that are overridable.')
  override?: OverrideInput;
  @OptionalNested(() => CorrectionInput, 'An override that sets tracked values.') correct?: CorrectionInput;
}
