import type {
  Action,
  benefits,
  blasts,
  Commando,
  DrawSource,
  EffectToken,
  Gear,
  Item,
  ReserveToken,
  Skippable,
  TerrainResult,
  Tile,
  Weapon,
} from '@debrief/v-sabotage';
import { applyDecorators } from '@nestjs/common';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import {
  Count,
  Flag,
  IsBetween,
  IsId,
  IsNote,
  IsShortList,
  Nested,
  NestedList,
  OptionalNested,
} from '../../graphql/validation';
import {
  BenefitEnum,
  BlastEnum,
  CommandoEnum,
  DrawSourceEnum,
  EffectTokenEnum,
  GearEnum,
  ItemEnum,
  ReserveTokenEnum,
  SkippableEnum,
  TerrainResultEnum,
  TileEnum,
  WeaponEnum,
} from './enums';
import { SetUpInput } from './set-up.input';

const MOST_ENEMIES = 40;
const MOST_DICE = 50;

function CommandoList(description: string): PropertyDecorator {
  return applyDecorators(
    Nullable(() => [CommandoEnum], description),
    IsShortList(),
  );
}

@InputType('VSabotageWhere')
class WhereInput {
  @Nullable(() => Int, 'Needed only when two are in play and the log cannot tell.') terrain?: number | null;
}

@InputType('VSabotageWho')
class WhoInput extends WhereInput {
  @Field(() => CommandoEnum) commando!: Commando;
}

@InputType('VSabotageSpotted')
class SpottedInput extends WhoInput {
  @Flag('By a dog.') dog?: boolean | null;
}

@InputType('VSabotageMeet')
class MeetInput extends SpottedInput {
  @Field(() => Int) @IsBetween(1, MOST_ENEMIES) enemies!: number;
}

@InputType('VSabotageMove')
class MoveInput extends SpottedInput {
  @Field(() => TileEnum) tile!: Tile;
  @Count(0, MOST_ENEMIES, 'On the tile entered.') enemies?: number | null;
  @Flag('The uniform covers this move: 1 AP, and it gives nothing away.') inUniform?: boolean | null;
}

@InputType('VSabotageAttack')
class AttackInput extends WhoInput {
  @Count(0, MOST_ENEMIES, 'None by default; one in close combat.') kills?: number | null;
}

@InputType('VSabotageShoot')
class ShootInput extends AttackInput {
  @Field(() => WeaponEnum) weapon!: Weapon | 'mg42-nest';
  @Count(1, 9, 'Tells a terrain’s MG42 nests apart.') nest?: number | null;
}

@InputType('VSabotageUse')
class UseInput extends AttackInput {
  @Field(() => GearEnum) item!: Gear;
  @Nullable(() => CommandoEnum, 'Whom a first aid kit heals; by default its holder.') target?: Commando | null;
}

@InputType('VSabotageHandle')
class HandleInput {
  @Field(() => CommandoEnum) commando!: Commando;
  @Field(() => ItemEnum) item!: Item;
}

@InputType('VSabotageBlastInput')
class BlastInput extends WhereInput {
  @Field(() => BlastEnum) cause!: (typeof blasts)[number];
  @Field(() => Int) @IsBetween(1, MOST_ENEMIES) kills!: number;
}

@InputType('VSabotageObjective')
class ObjectiveInput extends WhereInput {
  @Nullable(() => CommandoEnum, 'Who spends 1 AP on it, if anyone.') commando?: Commando | null;
  @Flag('A step of an objective, but not its last.') stepOnly?: boolean | null;
}

@InputType('VSabotagePlayXpCard')
class PlayXpCardInput extends WhoInput {
  @Field(() => ID) @IsId() card!: string;
}

@InputType('VSabotageEndTerrain')
class EndTerrainInput extends WhereInput {
  @Field(() => TerrainResultEnum) result!: TerrainResult;
}

@InputType('VSabotageKeepXp')
class KeepXpInput {
  @Field(() => ID) @IsId() card!: string;
  @Nullable(() => ID, 'The card that a full commando swaps for it.') @IsId() giveUp?: string | null;
}

@InputType('VSabotageWolfEquipment')
class WolfEquipmentInput {
  @Field(() => ItemEnum) item!: Item;
  @Nullable(() => ItemEnum, 'Starting equipment given back in exchange.') replace?: Item | null;
}

@InputType('VSabotageCheckResult', { description: 'The faces, or only the outcome.' })
class CheckResultInput {
  @Nullable(() => [Int]) @IsShortList(MOST_DICE) dice?: number[] | null;
  @Flag() seen?: boolean | null;
  @Flag('If seen, it was by a dog.') dog?: boolean | null;
}

@InputType('VSabotageJamResult', { description: 'At the table, give the die or only whether it jammed.' })
class JamResultInput {
  @Nullable(() => ItemEnum, 'May be left out when there is one kind.') weapon?: Item | null;
  @Nullable(() => Int) die?: number | null;
  @Flag() jammed?: boolean | null;
}

@InputType('VSabotagePlayToken')
class PlayTokenInput extends WhereInput {
  @Field(() => EffectTokenEnum) token!: EffectToken;
  @Nullable(() => CommandoEnum, 'For Second Wind and All Clear.') commando?: Commando | null;
  @Nullable(() => BenefitEnum) benefit?: (typeof benefits)[number] | null;
  @Count(0, MOST_ENEMIES, 'How many go back to the reserve, for Withdrawal (4 by default) and Closed Entrance.')
  enemies?: number | null;
}

@InputType('VSabotageFlee')
class FleeInput extends WhereInput {
  @Field(() => Int, { description: 'On the token’s tile.' }) @IsBetween(0, MOST_ENEMIES) enemies!: number;
}

@InputType('VSabotageRollDice', { description: 'How many dice Debrief is to roll, or the faces rolled at the table.' })
class RollDiceInput {
  @Count(0, MOST_DICE) blue?: number | null;
  @Count(0, MOST_DICE) red?: number | null;
  @Nullable(() => [Int]) @IsShortList(MOST_DICE) blueFaces?: number[] | null;
  @Nullable(() => [Int]) @IsShortList(MOST_DICE) redFaces?: number[] | null;
}

const COMPLETE = 'Whether players logged all that was asked for, to the end. Only a complete log proves a “never”.';
const SKIPPED = 'What a complete log of key moments leaves out all the same.';

@InputType('VSabotageReportAlarm')
class ReportAlarmInput extends WhereInput {
  @Field({ description: 'True: something other than a sighting raised it. False: a commando turned it off.' })
  on!: boolean;
}

@InputType('VSabotageCheckLog')
class CheckLogInput {
  @Field(() => Int) terrain!: number;
  @Field({ description: COMPLETE }) complete!: boolean;
  @Nullable(() => [SkippableEnum], SKIPPED) @IsShortList() skipped?: Skippable[] | null;
}

@InputType('VSabotageCarriedSheet', { description: 'What is left out stays unknown.' })
class CarriedSheetInput {
  @Field(() => CommandoEnum) commando!: Commando;
  @Nullable(() => [ID]) @IsShortList(12) @IsId() xpCards?: string[] | null;
  @Nullable(() => [ItemEnum]) @IsShortList(30) items?: Item[] | null;
  @Count(0, 6) wounds?: number | null;
  @Count(0, 20) bonusTokens?: number | null;
  @Flag() uniform?: boolean | null;
}

@InputType()
class DebriefTerrainInput {
  @Nullable(() => Int, 'May be left out when only one is in play.') terrain?: number | null;
  @Field(() => TerrainResultEnum) result!: TerrainResult;

  @CommandoList('Who began it; by default the whole team.') commandos?: Commando[] | null;
  @CommandoList('Who joined midway.') replacements?: Commando[] | null;
  @CommandoList('Leave it out if players have not said; `[]` is nobody.') eliminated?: Commando[] | null;
  @Nullable(() => [ID], 'Challenge ids.') @IsShortList() @IsId() claims?: string[] | null;
  @Flag(COMPLETE) complete?: boolean | null;
  @Nullable(() => [SkippableEnum], SKIPPED) @IsShortList() skipped?: Skippable[] | null;
}

@InputType()
class ClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => [ID]) @IsShortList() @IsId() challenges!: string[];

  @CommandoList('Who fell on a won terrain whose debrief did not say. Refused once a later terrain is played.')
  eliminated?: Commando[] | null;
}

@InputType()
class WithdrawClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => ID) @IsId() challenge!: string;
}

@InputType('VSabotageCorrection', { description: 'The values as they should be. Give only those that change.' })
class CorrectionInput extends WhereInput {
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
