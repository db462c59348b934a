import type { Assumption, Commando, Item, Skippable, TerrainView, View, XpCard } from '@debrief/v-sabotage';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { CampaignStateModel } from '../campaigns/campaign.model';
import { GuideModel } from '../campaigns/option.model';
import { Nullable, Text, Texts, type Translatable } from '../../graphql/fields';
import { CommandoModel, ItemModel } from './named.model';
import { TerrainCountsModel } from './components.model';
import { XpCardModel } from './box.model';
import {
  AssumptionKindEnum,
  DrawSourceEnum,
  ExpansionEnum,
  ModeEnum,
  ModifierEnum,
  PhaseEnum,
  SheetPartEnum,
  SkippableEnum,
  TerrainLogEnum,
  TerrainStatusEnum,
  XpColourEnum,
} from './enums';

@ObjectType('VSabotageCard')
class CardModel {
  @Field(() => ID) id!: string;
  @Text() name!: Translatable;
  @Field(() => XpColourEnum) colour!: XpCard['colour'];
  @Nullable(() => String) note!: string | null;
}

@ObjectType('VSabotageHeldCard')
class HeldCardModel extends CardModel {
  @Field({ description: 'A yellow card that was used.' }) faceDown!: boolean;
}

@ObjectType('VSabotageTrooper', { description: 'A commando of the team, and all that lies on its sheet.' })
class FigureModel {
  @Field(() => CommandoModel) commando!: Commando;
  @Nullable(() => Int, 'Where a live log has it; null when on no terrain.') terrain!: number | null;
  @Field(() => [ItemModel]) items!: readonly Item[];
  @Field(() => [HeldCardModel]) cards!: readonly HeldCardModel[];
  @Field(() => Int) actionPoints!: number;
  @Field(() => Int, { description: 'Its +1 AP tokens.' }) bonusTokens!: number;
  @Field(() => Int, { description: 'Its -1 AP tokens.' }) wounds!: number;
  @Field() critical!: boolean;
  @Field() visible!: boolean;
  @Field() uniform!: boolean;
  @Field(() => [SheetPartEnum], { description: 'What an earlier terrain’s log did not follow. `carryOver` tells it.' })
  unknown!: View['troopers'][number]['unknown'];
  @Field({ description: 'It is in the middle of its turn.' }) active!: boolean;
  @Field({ description: 'It could act now, without an override.' }) mayAct!: boolean;
  @Field({ description: 'It has played this turn.' }) done!: boolean;
}

@ObjectType('VSabotageTokens')
class TokensModel {
  @Field(() => Int) dangerInReserve!: number;
  @Field(() => Int) luckInReserve!: number;
  @Field(() => Int, { description: 'Those of the reserve that nobody has seen.' }) dangerFaceDown!: number;
  @Field(() => Int) luckFaceDown!: number;
  @Field(() => Int) dangerPile!: number;
  @Texts('Played, and waiting for the next terrain.') setAside!: readonly Translatable[];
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

  @Text() text!: Translatable;

  @Nullable(() => Boolean, 'For STAGES: the guess has just ended the operation, which may have more terrains to play.')
  endedOperation?: boolean;
}

@ObjectType('VSabotageSetup', { description: 'The choices as made.' })
class SetUpModel {
  @Nullable(() => ID) terrain!: string | null;
  @Field(() => [ID]) operations!: readonly string[];
  @Field(() => [ModeEnum]) modes!: View['setup']['modes'];
  @Field(() => [CommandoModel]) commandos!: readonly Commando[];
  @Field(() => ExpansionEnum) expansion!: View['setup']['expansion'];
  @Field() veteran!: boolean;
  @Field(() => [ModifierEnum]) modifiers!: View['setup']['modifiers'];
  @Field(() => [DrawSourceEnum]) digital!: View['digital'];
  @Field(() => Int) ssTokens!: number;
  @Texts('Modes, expansion, level and modifiers, in words.') labels!: readonly Translatable[];
}

@ObjectType('VSabotageLogCheck', { description: 'The players’ answer to the closing check.' })
class LogCheckModel {
  @Field() complete!: boolean;
  @Field(() => [SkippableEnum]) skipped!: readonly Skippable[];
}

@ObjectType('VSabotageTerrain')
class TerrainModel {
  @Field(() => Int) number!: number;
  @Text() name!: Translatable;
  @Text('Without its operation, and short enough for a button.') shortName!: Translatable;
  @Nullable(() => String) operation!: string | null;
  @Field(() => Int, { description: 'Terrains of the same stage are parallel.' }) stage!: number;
  @Field() parallel!: boolean;
  @Field(() => TerrainStatusEnum) status!: TerrainView['status'];
  @Field(() => [CommandoModel], { description: 'Who began it.' }) commandos!: readonly Commando[];
  @Field(() => [CommandoModel]) replacements!: readonly Commando[];
  @Nullable(() => [CommandoModel], 'Null when players have not said.') eliminated!: readonly Commando[] | null;
  @Field(() => [CommandoModel], { description: 'The eliminations logged so far.' }) down!: readonly Commando[];
  @Field(() => TerrainLogEnum) log!: TerrainView['log'];
  @Nullable(() => LogCheckModel, 'Null until players answer.') check!: LogCheckModel | null;
  @Field({ description: 'In key moments, `nextTurn` was played at least once.' }) turnsTapped!: boolean;
  @Field(() => ID, { description: 'Names this terrain’s layout in the box.' }) layoutKey!: string;
  @Field(() => TerrainCountsModel) counts!: TerrainCountsModel;
  @Field() alarm!: boolean;
  @Field(() => Int) objectivesDone!: number;
  @Field(() => Int, { description: 'Those still open.' }) entrances!: number;
  @Field(() => Int) armedTnt!: number;
  @Texts('The equipment on its tiles, as far as it was logged.') loose!: readonly Translatable[];
  @Texts('The danger tokens played on it this turn.') inForce!: readonly Translatable[];
}

@ObjectType('VSabotageState', { implements: () => [CampaignStateModel] })
export class VSabotageStateModel extends CampaignStateModel {
  @Field(() => SetUpModel) setup!: SetUpModel;
  @Field(() => [TerrainModel]) terrains!: readonly TerrainModel[];
  @Field(() => [CommandoModel]) team!: readonly Commando[];
  @Field(() => [CommandoModel]) fallen!: readonly Commando[];
  @Field(() => [CommandoModel], { description: 'Who else may join, as a replacement.' }) reserves!: readonly Commando[];
  @Field(() => [XpCardModel], { description: 'The medal cards in this game’s decks.' }) medalCards!: View['medalCards'];
  @Texts('What to do on the table now: the first set-up, or the steps after a won terrain.')
  checklist!: readonly Translatable[];

  @Nullable(() => Int, 'Null where only the result is recorded.') turn!: number | null;
  @Nullable(() => PhaseEnum, 'Null without a live log.') phase!: View['phase'];
  @Nullable(() => GuideModel, 'Null once the game is over.') guide!: GuideModel | null;
  @Field(() => [FigureModel], { description: 'The team’s sheets.' }) troopers!: View['troopers'];
  @Field(() => TokensModel) tokens!: TokensModel;
  @Field(() => [DrawSourceEnum], { description: 'What Debrief draws now.' }) digital!: View['digital'];
  @Field(() => [CardModel], { description: 'The cards in the two decks, in the box’s order.' })
  xpDecks!: View['xpDecks'];
}
