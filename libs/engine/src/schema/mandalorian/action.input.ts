import type { Action, Character, SlotId } from '@debrief/mandalorian';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Flag, IsId, IsNote, IsShortList, Nested, Takes } from '../../graphql/validation';
import { MissionClaimInput, WithdrawMissionClaimInput } from './claims.input';
import { MissionCorrectionInput } from './correction.input';
import * as enemies from './enemies.input';
import { CharacterEnum, SlotEnum } from './enums';
import { MissionSetUpInput, OutcomeInput } from './set-up.input';
import * as turn from './turn.input';

function ByCharacter(description?: string): PropertyDecorator {
  return Field(() => CharacterEnum, { nullable: true, description });
}

function ByNumber(description: string): PropertyDecorator {
  return Field(() => Int, { nullable: true, description });
}

@InputType('MandalorianOverride')
class OverrideInput {
  @Nested(() => ActionInput) action!: Action;
  @Field(() => String, { nullable: true }) @IsNote() note?: string | null;
}

@InputType('MandalorianAction', {
  isOneOf: true,
  description: 'The state’s `options` list those that can be played now.',
})
export class ActionInput implements Action {
  @Takes(() => MissionSetUpInput, 'The campaign’s next mission.') setUp?: MissionSetUpInput;
  @Takes(() => OutcomeInput) endMission?: OutcomeInput;
  @Takes(() => MissionClaimInput) claim?: MissionClaimInput;
  @Takes(() => WithdrawMissionClaimInput) withdrawClaim?: WithdrawMissionClaimInput;

  @Field(() => [Int], {
    nullable: true,
    description: 'Their secrets will reach the caller alone. A removed member’s are dealt again.',
  })
  @IsShortList(4)
  takeSeats?: number[];
  @ByNumber('The seat.') leaveSeat?: number;
  @Flag('Without a live log, which deals them by itself.') dealMotivations?: boolean;
  @Takes(() => turn.EnterMotivationInput, 'A card dealt at the table.') enterMotivation?: turn.EnterMotivationInput;
  @Takes(() => turn.ShowMotivationInput, 'On defeat, or once the mission is over.')
  showMotivation?: turn.ShowMotivationInput;

  @Flag() beginLiveLog?: boolean;
  @Flag() dropLiveLog?: boolean;
  @Takes(() => turn.PlaySkillCardInput) playCard?: turn.PlaySkillCardInput;
  @Flag('The Attack or Intel card just played touches no enemy.') waiveAction?: boolean;
  @Takes(() => turn.PlanInput) plan?: turn.PlanInput;
  @Takes(() => turn.UsePlanningCardInput) usePlanningCard?: turn.UsePlanningCardInput;
  @Flag('The planning deck was made anew, at the table.') reshufflePlanning?: boolean;
  @Flag('Ends the action step, or the Warlord’s turn.') proceed?: boolean;
  @Takes(() => turn.CrisisInput) resolveCrisis?: turn.CrisisInput;
  @ByCharacter('Whom an event means, when the slot’s first card is the Child’s.') chooseYou?: Character;
  @Flag() resolveEvent?: boolean;
  @Takes(() => turn.DrawCardsInput) drawCards?: turn.DrawCardsInput;
  @Field(() => SlotEnum, { nullable: true }) disruptSlot?: SlotId;

  @Field(() => ID, { nullable: true, description: 'A threat token of the box.' }) @IsId() reveal?: string;
  @Takes(() => enemies.ActivateInput) activate?: enemies.ActivateInput;
  @Takes(() => enemies.RangeInput) declareRange?: enemies.RangeInput;
  @Takes(() => enemies.SabotageInput) sabotage?: enemies.SabotageInput;
  @Takes(() => enemies.DamageEnemyInput) damageEnemy?: enemies.DamageEnemyInput;
  @Takes(() => enemies.ToughDiscardInput) tellDiscard?: enemies.ToughDiscardInput;
  @ByNumber('The enemy.') disrupt?: number;
  @Takes(() => enemies.MoveEnemyInput) moveEnemy?: enemies.MoveEnemyInput;
  @ByNumber('The enemy, which leaves the board undefeated.') removeEnemy?: number;
  @Takes(() => enemies.TriggerInput) trigger?: enemies.TriggerInput;
  @Takes(() => enemies.MoveGideonInput) moveGideon?: enemies.MoveGideonInput;
  @Takes(() => enemies.MobilizeInput) mobilize?: enemies.MobilizeInput;

  @Takes(() => turn.HarmInput) harm?: turn.HarmInput;
  @Takes(() => turn.HarmInput) heal?: turn.HarmInput;
  @Takes(() => turn.ReactionInput) react?: turn.ReactionInput;
  @ByCharacter('IG-11’s takes it out of action, and asks who is hit.') useAbility?: Character;
  @Flag('Nobody else is hit by the ability. Going on with the turn says so too.') resolveAbility?: boolean;
  @ByCharacter() readyAbility?: Character;
  @ByCharacter() pickUpChild?: Character;
  @Flag() dropChild?: boolean;
  @ByNumber('The enemy.') enemyTakesChild?: number;
  @Takes(() => turn.DamageBeaconInput, 'In story mission 3.') damageBeacon?: turn.DamageBeaconInput;

  @Flag('Brings what the squad has entered in its box since into this campaign.') adoptBox?: boolean;
  @Takes(() => OverrideInput, 'Plays an action in spite of the refusals that are overridable.')
  override?: OverrideInput;
  @Takes(() => MissionCorrectionInput, 'An override that sets tracked values.')
  correct?: MissionCorrectionInput;
}
