import type { Action, Commando, DrawSource, ReserveToken } from '@debrief/v-sabotage';
import { Field, ID, InputType } from '@nestjs/graphql';
import { Flag, IsId, IsNote, IsShortList, Nested, Takes } from '../../graphql/validation';
import { CorrectionInput } from './correction.input';
import { ClaimInput, DebriefTerrainInput, WithdrawClaimInput } from './debrief.input';
import {
  CheckResultInput,
  FleeInput,
  JamResultInput,
  KeepXpInput,
  PlayTokenInput,
  RollDiceInput,
  WolfEquipmentInput,
} from './draws.input';
import { CommandoEnum, DrawSourceEnum, ReserveTokenEnum } from './enums';
import {
  AttackInput,
  BlastInput,
  EndTerrainInput,
  HandleInput,
  MeetInput,
  MoveInput,
  ObjectiveInput,
  PlayXpCardInput,
  ShootInput,
  SpottedInput,
  UseInput,
  WhereInput,
  WhoInput,
} from './live.input';
import { SetUpInput } from './set-up.input';

function ByCommando(description: string): PropertyDecorator {
  return Field(() => CommandoEnum, { nullable: true, description });
}

@InputType('VSabotageOverride')
class OverrideInput {
  @Nested(() => ActionInput) action!: Action;
  @Field(() => String, { nullable: true }) @IsNote() note?: string | null;
}

@InputType('VSabotageAction', {
  isOneOf: true,
  description: 'The state’s `options` list those that can be played now.',
})
export class ActionInput implements Action {
  @Takes(() => SetUpInput, 'Only for an amendment that replaces the set-up.') setUp?: SetUpInput;
  @Takes(() => DebriefTerrainInput, 'During a live log, it drops to a debrief first.')
  debriefTerrain?: DebriefTerrainInput;
  @Takes(() => ClaimInput) claim?: ClaimInput;
  @Takes(() => WithdrawClaimInput) withdrawClaim?: WithdrawClaimInput;

  @Flag('Before a stage’s first action.') beginLiveLog?: boolean;
  @Flag('For the rest of this stage.') dropLiveLog?: boolean;
  @Flag('On to the next phase or step; in the reinforcement step, makes or closes the draws.') proceed?: boolean;
  @Takes(() => EndTerrainInput, 'Calls a live terrain won or lost.') endTerrain?: EndTerrainInput;

  @Takes(() => MoveInput) move?: MoveInput;
  @Takes(() => ShootInput) shoot?: ShootInput;
  @Takes(() => AttackInput) closeCombat?: AttackInput;
  @Takes(() => AttackInput, 'An armed TNT charge, for 0 AP.') detonate?: AttackInput;
  @Takes(() => UseInput) use?: UseInput;
  @Takes(() => HandleInput) pickUp?: HandleInput;
  @Takes(() => HandleInput) drop?: HandleInput;
  @ByCommando('1 AP for a +1 AP token.') bank?: Commando;
  @ByCommando('A +1 AP token for one more action this turn.') spendBonus?: Commando;
  @ByCommando('1 AP.') unlockTrapDoor?: Commando;
  @ByCommando('By a trap door, for 1 AP.') leave?: Commando;
  @ByCommando('1 AP, once per terrain.') turnOffAlarm?: Commando;
  @ByCommando('Needed only while it has AP left.') endTurn?: Commando;

  @Takes(() => MeetInput, 'Enemies come onto a commando’s tile.') meet?: MeetInput;
  @Takes(() => CheckResultInput) checkStealth?: CheckResultInput;
  @Takes(() => SpottedInput, 'Something else gives a commando away.') spotted?: SpottedInput;
  @Takes(() => WhoInput) wound?: WhoInput;
  @Takes(() => WhoInput) eliminate?: WhoInput;
  @Takes(() => WhoInput, 'A commando of the pool joins.') replace?: WhoInput;
  @Takes(() => BlastInput, 'Enemies fall to something that is no commando’s action.') blast?: BlastInput;

  @Takes(() => ObjectiveInput) objective?: ObjectiveInput;
  @Takes(() => WhereInput, 'At Gare or École.') helpCivilians?: WhereInput;
  @ByCommando('Who gains the XP card.') giveXp?: Commando;
  @Takes(() => KeepXpInput) keepXp?: KeepXpInput;
  @Flag('A full commando keeps neither card.') declineXp?: boolean;
  @Takes(() => PlayXpCardInput) playXpCard?: PlayXpCardInput;
  @Field(() => ID, { nullable: true }) @IsId() pickWolfCard?: string;
  @Takes(() => WolfEquipmentInput) pickWolfEquipment?: WolfEquipmentInput;

  @Takes(() => WhereInput, 'Help with one reinforcement step, without a live log.') reinforce?: WhereInput;
  @Field(() => ReserveTokenEnum, { nullable: true, description: 'Drawn at the table.' }) drawToken?: ReserveToken;
  @Takes(() => PlayTokenInput) playToken?: PlayTokenInput;
  @Takes(() => JamResultInput) checkJam?: JamResultInput;
  @Takes(() => FleeInput) flee?: FleeInput;
  @Takes(() => RollDiceInput) rollDice?: RollDiceInput;

  @Field(() => [DrawSourceEnum], { nullable: true, description: 'All that Debrief is to draw from now on.' })
  @IsShortList()
  chooseDraws?: DrawSource[];

  @Flag('Brings what the squad has entered in its box since into this game.') adoptBox?: boolean;
  @Takes(() => OverrideInput, 'Plays an action in spite of the refusals that are overridable.')
  override?: OverrideInput;
  @Takes(() => CorrectionInput, 'An override that sets tracked values.') correct?: CorrectionInput;
}
