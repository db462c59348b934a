import type { Sourced } from '@debrief/game';
import type {
  Character,
  FigureView,
  MissionView,
  Motivation,
  RunView,
  SlotId,
  Threat,
  View,
} from '@debrief/mandalorian';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { CampaignStateModel, RefusalModel } from '../campaigns/campaign.model';
import { GuideModel, OptionModel } from '../campaigns/option.model';
import { Nullable, Text, Texts, type Translatable } from '../../graphql/fields';
import { SourcedIntModel } from '../sourced.model';
import { ThreatModel } from './box.model';
import {
  ConditionEnum,
  DifficultyEnum,
  LogEnum,
  MotivationEnum,
  ResultEnum,
  RunStatusEnum,
  SlotEnum,
  StepEnum,
} from './enums';
import { named } from './named';
import { MissionSetUpModel } from './set-up.model';

@ObjectType('Mission')
class MissionModel {
  @Field(() => Int, { description: 'Its place in the campaign, which is also its span.' }) number!: number;
  @Text() name!: Translatable;
  @Texts('Difficulty, mode and players, in words.') labels!: readonly Translatable[];
  @Field(() => MissionSetUpModel) setup!: MissionView['setup'];
  @Nullable(() => ResultEnum, 'Null while it is in play.') result!: MissionView['result'];
  @Field(() => LogEnum) log!: MissionView['log'];
}

@ObjectType('Run', { description: 'An attempt at History Repeats.' })
class RunModel {
  @Field(() => DifficultyEnum) difficulty!: RunView['difficulty'];
  @Field(() => [Int], { description: 'The missions won in it.' }) missions!: readonly number[];
  @Field(() => RunStatusEnum) status!: RunView['status'];
  @Nullable(() => Int, 'The mission that broke it.') brokenBy!: number | null;
  @Text('Where it stands, or what broke it.') text!: Translatable;
}

@ObjectType('SeatSecrets')
class SeatSecretsModel {
  @Nullable(() => MotivationEnum) motivation!: Motivation | null;
  @Texts('With digital skill cards.') hand!: readonly Translatable[];
  @Texts('The planning cards that it is choosing among.') planningDrawn!: readonly Translatable[];
}

@ObjectType('Seat')
class SeatModel {
  @Field(() => Int, { description: 'From 1, in turn order.' }) number!: number;
  @Text() name!: Translatable;
  @Nullable(() => ID, 'The id of the member who holds it.') member!: string | null;
  @Field({ description: 'The caller holds it.' }) mine!: boolean;
  @Nullable(() => named.character) character!: Character | null;
  @Field() warlord!: boolean;
  @Field({ description: 'It is this seat’s turn.' }) current!: boolean;
  @Field(() => Int) handSize!: number;
  @Field({ description: 'Debrief knows its Motivation card.' }) hasMotivation!: boolean;
  @Nullable(() => MotivationEnum, 'Once the seat has shown it to all.') shownMotivation!: Motivation | null;
  @Nullable(() => Boolean, 'Null in play, and until its Motivation is shown.') won!: boolean | null;
  @Nullable(
    () => SeatSecretsModel,
    'Null for all but its holder, and for a token from `inviteMember` until `takeSeats` deals the cards again.',
  )
  secrets!: SeatSecretsModel | null;
}

@ObjectType('MissionReport', { description: 'A mission, with its own seats even once the next is set up.' })
export class MissionReportModel extends MissionModel {
  @Field(() => [SeatModel]) seats!: View['seats'];
  @Field(() => [OptionModel], { description: 'Once it is over: the Motivation cards that the caller can show.' })
  options!: OptionModel[];
}

@ObjectType('Figure', { description: 'A character of the mission.' })
class FigureModel {
  @Field(() => named.character) character!: Character;
  @Field(() => Int) damage!: number;
  @Field(() => SourcedIntModel) health!: Sourced<number>;
  @Field(() => ConditionEnum) condition!: FigureView['condition'];
  @Field(() => [named.planningCard]) planning!: FigureView['planning'];
  @Nullable(() => Boolean, 'Null on Novice.') abilityReady!: boolean | null;
  @Field() carriesChild!: boolean;
}

@ObjectType('Enemy')
class EnemyModel {
  @Field(() => Int, { description: 'From 1, in the order revealed.' }) number!: number;
  @Text() name!: Translatable;
  @Field(() => ThreatModel) threat!: Threat;
  @Field(() => Int) damage!: number;
  @Field(() => Int) disrupt!: number;
}

@ObjectType('Slot')
class SlotModel {
  @Field(() => SlotEnum) id!: SlotId;
  @Text() name!: Translatable;
  @Field(() => Int) total!: number;
  @Field(() => Int, { description: 'The total that brings an event.' }) eventAt!: number;
  @Field(() => Int) disrupt!: number;
  @Field(() => [Int], { description: 'Of its cards, first to last; 0 for a tactical card.' })
  strengths!: readonly number[];
  @Field() tactical!: boolean;
  @Field({ description: 'A card went on it this turn.' }) used!: boolean;
}

@ObjectType('RuleTopic', { description: 'Rules that players read together.' })
class RuleTopicModel {
  @Text() name!: Translatable;
  @Field(() => [ID], { description: 'Ids of `Game.rules`.' }) rules!: readonly string[];
}

@ObjectType('MandalorianState', {
  implements: () => [CampaignStateModel],
  description:
    'A series of missions, which is always PLAYING. Seats, figures, enemies and slots are the latest mission’s.',
})
export class MandalorianStateModel extends CampaignStateModel {
  @Field(() => [MissionModel]) missions!: View['missions'];
  @Field(() => Int, { description: 'Also the number of the latest mission.' }) missionCount!: number;
  @Nullable(() => MissionModel, 'Null between missions.') inPlay!: View['inPlay'];
  @Nullable(() => MissionModel, 'The last of `missions`, in play or not.') latest!: View['latest'];
  @Field(() => [RunModel]) runs!: View['runs'];
  @Texts('The physical set-up of the mission in play.') checklist!: readonly Translatable[];
  @Nullable(() => GuideModel, 'Null between missions.') guide!: GuideModel | null;
  @Nullable(() => Int, 'Null without a live log.') turn!: number | null;
  @Nullable(() => RefusalModel, 'What a mission that could still be logged live is waiting for.')
  liveLogRefusal!: RefusalModel | null;
  @Field({ description: 'The set-up chose digital decks that only a live log draws from, and none has begun.' })
  needsLiveLog!: boolean;
  @Field({ description: 'The mission has cards that only one seat may see.' }) seatsMatter!: boolean;
  @Texts('What was noted in the latest mission without a live log.') keyMoments!: readonly Translatable[];
  @Field(() => [RuleTopicModel], { description: 'Those that the mission in play brings, and a turn’s.' })
  missionRules!: View['missionRules'];
  @Field(() => [RuleTopicModel]) enemyRules!: View['enemyRules'];
  @Nullable(() => StepEnum) step!: View['step'];
  @Field(() => [SeatModel]) seats!: View['seats'];
  @Field(() => [FigureModel]) figures!: View['figures'];
  @Field(() => [EnemyModel]) enemies!: View['enemies'];
  @Field(() => [SlotModel]) slots!: View['slots'];
  @Nullable(() => String, 'Where the Child is, if it is in the mission.') child!: Translatable | null;
  @Nullable(() => Int, 'The damage on story 3’s tracking beacon.') beacon!: number | null;
  @Field(() => [named.planningCard], { description: 'As far as it was logged.' })
  planningDiscard!: View['planningDiscard'];
}
