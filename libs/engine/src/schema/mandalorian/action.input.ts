import type {
  Action,
  Activation,
  Character,
  EnemyClass,
  Motivation,
  PlanningCard,
  SlotId,
  TriggeredAbility,
} from '@debrief/mandalorian';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Count, Flag, IsBetween, IsId, IsNote, IsShortList, Nested, OptionalNested } from '../../graphql/validation';
import {
  ActivationEnum,
  CharacterEnum,
  ClassEnum,
  MotivationEnum,
  PlanningCardEnum,
  SlotEnum,
  TriggerEnum,
} from './enums';
import { MissionSetUpInput, OutcomeInput } from './set-up.input';

@InputType()
class MissionClaimInput {
  @Field(() => Int) mission!: number;
  @Field(() => [ID]) @IsShortList() @IsId() challenges!: string[];
}

@InputType()
class WithdrawMissionClaimInput {
  @Field(() => Int) mission!: number;
  @Field(() => ID) @IsId() challenge!: string;
}

@InputType()
class EnterMotivationInput {
  @Field(() => Int) seat!: number;
  @Field(() => MotivationEnum) card!: Motivation;
}

@InputType()
class ShowMotivationInput {
  @Nullable(() => Int, 'Its number in the campaign; by default the latest.') mission?: number | null;
  @Field(() => Int) seat!: number;
  @Nullable(() => MotivationEnum, 'Needed only if Debrief does not know it.') card?: Motivation | null;
}

@InputType()
class MoveMudhornInput {
  @Field({ description: 'Where it is now. It starts on the board.' }) onBoard!: boolean;
}

@InputType({ description: 'From a digital hand, give `card`. At the table, give `strength` or `tactical`.' })
class PlaySkillCardInput {
  @Field(() => SlotEnum) slot!: SlotId;
  @Nullable(() => ID) @IsId() card?: string | null;
  @Nullable(() => Int) strength?: number | null;
  @Flag('It has no strength, and gives no action.') tactical?: boolean | null;
  @Flag('It has this slot’s bonus icon. `strength` stays the printed number.') bonus?: boolean | null;
  @Flag('It came from the Child’s deck.') child?: boolean | null;
  @Nullable(() => CharacterEnum, 'Who acts, with shared characters.') character?: Character | null;
  @Flag('An additional action, beyond the turn’s two.') additional?: boolean | null;
}

@InputType({ description: 'The other cards drawn are discarded.' })
class PlanInput {
  @Nullable(() => PlanningCardEnum) keep?: PlanningCard | null;
  @Nullable(() => PlanningCardEnum) putBack?: PlanningCard | null;
}

@InputType()
class UsePlanningCardInput {
  @Field(() => CharacterEnum) character!: Character;
  @Field(() => PlanningCardEnum) card!: PlanningCard;
}

@InputType()
class CrisisInput {
  @Count(1, 9, 'The Warlord’s pick.') option?: number | null;
}

@InputType()
class DamageBeaconInput {
  @Field(() => Int) @IsBetween(1, 50) amount!: number;
}

@InputType()
class DrawCardsInput {
  @Field({ description: 'One of them comes from the Child’s deck.' }) child!: boolean;
}

@InputType({ description: 'Name the character, or the seat.' })
class HarmInput {
  @Nullable(() => CharacterEnum) character?: Character | null;
  @Nullable(() => Int) seat?: number | null;
  @Count(1, 50, 'One by default.') amount?: number | null;
}

@InputType({ description: 'With neither, the damage is taken.' })
class ReactionInput {
  @Flag() defend?: boolean | null;
  @Count(1, 50, 'The damage that Retaliate deals to the attacker.') retaliate?: number | null;
}

@InputType({ description: 'All enemies of a class, or one enemy.' })
class ActivateInput {
  @Field(() => ActivationEnum) does!: Activation;
  @Nullable(() => ClassEnum) class?: EnemyClass | null;
  @Nullable(() => Int) enemy?: number | null;
}

@InputType()
class RangeInput {
  @Field(() => [CharacterEnum], { description: 'Those in range, the nearest first; for a Barrage, in the order hit.' })
  @IsShortList(8)
  characters!: Character[];

  @Flag('A Barrage has more targets, to be named next.') more?: boolean | null;
}

@InputType()
class SabotageInput {
  @Nullable(() => SlotEnum, 'Left out if the enemy did not move.') slot?: SlotId | null;
}

@InputType({ description: 'All of one action’s damage.' })
class DamageEnemyInput {
  @Field(() => Int) enemy!: number;
  @Count(1, 50, 'By default the strength of the Attack card just played.') amount?: number | null;
  @Count(1, 9, 'How many hits of that amount.') times?: number | null;
  @Flag('The damage is moved onto it from elsewhere.') moved?: boolean | null;
}

@InputType()
class ToughDiscardInput {
  @Field({ description: 'The bottom planning card was a Defend.' }) defend!: boolean;
}

@InputType()
class PartingBlowInput {
  @Nullable(() => CharacterEnum, 'Left out if nobody is in its space.') character?: Character | null;
}

@InputType()
class MoveEnemyInput {
  @Field(() => Int) enemy!: number;
  @Field({ description: 'By an Intel action, and not by some other effect.' }) byIntel!: boolean;
}

@InputType()
class TriggerInput {
  @Field(() => Int) enemy!: number;
  @Field(() => CharacterEnum) character!: Character;
  @Field(() => TriggerEnum) ability!: TriggeredAbility;
}

@InputType()
class MoveGideonInput {
  @Flag() takesChild?: boolean | null;
}

@InputType()
class MobilizeInput extends MoveGideonInput {
  @Field(() => Int) enemy!: number;
}

@InputType('MandalorianCorrection', { description: 'The values as they should be, for one character, enemy or slot.' })
class MissionCorrectionInput {
  @Nullable(() => String) @IsNote() note?: string | null;
  @Nullable(() => CharacterEnum) character?: Character | null;
  @Nullable(() => Int) enemy?: number | null;
  @Nullable(() => SlotEnum) slot?: SlotId | null;
  @Count(0, 50, 'Of the character or enemy.') damage?: number | null;
  @Count(0, 9, 'Of the enemy or slot.') disrupt?: number | null;
  @Flag() abilityUsed?: boolean | null;
  @Nullable(() => [PlanningCardEnum]) @IsShortList(8) planning?: PlanningCard[] | null;
  @Count(0, 50) beacon?: number | null;
  @Nullable(() => Int, 'Whose turn it is.') seat?: number | null;
}

@InputType('MandalorianOverride')
class OverrideInput {
  @Nested(() => ActionInput) action!: Action;
  @Nullable(() => String) @IsNote() note?: string | null;
}

@InputType('MandalorianAction', {
  isOneOf: true,
  description: 'The state’s `options` list those that can be played now.',
})
export class ActionInput implements Action {
  @OptionalNested(() => MissionSetUpInput, 'The campaign’s next mission.') setUp?: MissionSetUpInput;
  @OptionalNested(() => OutcomeInput) endMission?: OutcomeInput;
  @OptionalNested(() => MissionClaimInput) claim?: MissionClaimInput;
  @OptionalNested(() => WithdrawMissionClaimInput) withdrawClaim?: WithdrawMissionClaimInput;

  @Nullable(() => [Int], 'Their secrets will reach the caller alone. A removed member’s are dealt again.')
  @IsShortList(4)
  takeSeats?: number[];
  @Nullable(() => Int, 'The seat.') leaveSeat?: number;
  @Flag('Without a live log, which deals them by itself.') dealMotivations?: boolean;
  @Flag('Takes every free seat and deals the Motivations, whatever the set-up chose.') seatAndDeal?: boolean;
  @OptionalNested(() => EnterMotivationInput, 'A card dealt at the table.') enterMotivation?: EnterMotivationInput;
  @OptionalNested(() => ShowMotivationInput, 'On defeat, or once the mission is over.')
  showMotivation?: ShowMotivationInput;

  @Nullable(() => CharacterEnum, 'Without a live log. Its seat then shows its Motivation.') declareDefeat?: Character;
  @Flag('Without a live log, in mercenary A.') defeatAtSt?: boolean;
  @OptionalNested(() => MoveMudhornInput, 'Without a live log, in mercenary B.') moveMudhorn?: MoveMudhornInput;

  @Flag() beginLiveLog?: boolean;
  @Flag() dropLiveLog?: boolean;
  @Flag('Real cards replace the digital decks for the rest of the mission. Motivations that were dealt stay.')
  drawAtTable?: boolean;
  @OptionalNested(() => PlaySkillCardInput) playCard?: PlaySkillCardInput;
  @Flag('The Attack or Intel card just played touches no enemy.') waiveAction?: boolean;
  @OptionalNested(() => PlanInput) plan?: PlanInput;
  @OptionalNested(() => UsePlanningCardInput) usePlanningCard?: UsePlanningCardInput;
  @Flag('The planning deck was made anew, at the table.') reshufflePlanning?: boolean;
  @Flag('Ends the action step, or the Warlord’s turn.') proceed?: boolean;
  @OptionalNested(() => CrisisInput) resolveCrisis?: CrisisInput;
  @Nullable(() => CharacterEnum, 'Whom an event means, when the slot’s first card is the Child’s.')
  chooseYou?: Character;
  @Flag() resolveEvent?: boolean;
  @OptionalNested(() => DrawCardsInput) drawCards?: DrawCardsInput;
  @Nullable(() => SlotEnum) disruptSlot?: SlotId;

  @Nullable(() => ID, 'A threat token of the box.') @IsId() reveal?: string;
  @OptionalNested(() => ActivateInput) activate?: ActivateInput;
  @OptionalNested(() => RangeInput) declareRange?: RangeInput;
  @OptionalNested(() => SabotageInput) sabotage?: SabotageInput;
  @OptionalNested(() => DamageEnemyInput) damageEnemy?: DamageEnemyInput;
  @OptionalNested(() => ToughDiscardInput) tellDiscard?: ToughDiscardInput;
  @OptionalNested(() => PartingBlowInput) partingBlow?: PartingBlowInput;
  @Nullable(() => Int, 'The enemy.') disrupt?: number;
  @OptionalNested(() => MoveEnemyInput) moveEnemy?: MoveEnemyInput;
  @Nullable(() => Int, 'The enemy, which leaves the board undefeated.') removeEnemy?: number;
  @OptionalNested(() => TriggerInput) trigger?: TriggerInput;
  @OptionalNested(() => MoveGideonInput) moveGideon?: MoveGideonInput;
  @OptionalNested(() => MobilizeInput) mobilize?: MobilizeInput;

  @OptionalNested(() => HarmInput) harm?: HarmInput;
  @OptionalNested(() => HarmInput) heal?: HarmInput;
  @OptionalNested(() => ReactionInput) react?: ReactionInput;
  @Nullable(() => CharacterEnum, 'IG-11’s takes it out of action, and asks who is hit.') useAbility?: Character;
  @Flag('Nobody else is hit by the ability. Going on with the turn says so too.') resolveAbility?: boolean;
  @Nullable(() => CharacterEnum) readyAbility?: Character;
  @Nullable(() => CharacterEnum) pickUpChild?: Character;
  @Flag() dropChild?: boolean;
  @Nullable(() => Int, 'The enemy.') enemyTakesChild?: number;
  @OptionalNested(() => DamageBeaconInput, 'In story mission 3.') damageBeacon?: DamageBeaconInput;

  @Flag('Brings what the squad has entered in its box since into this campaign.') adoptBox?: boolean;
  @OptionalNested(() => OverrideInput, 'Plays an action in spite of the refusals that are overridable.')
  override?: OverrideInput;
  @OptionalNested(() => MissionCorrectionInput, 'An override that sets tracked values.')
  correct?: MissionCorrectionInput;
}
