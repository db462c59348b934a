import type { Source } from '@debrief/game';
import {
  cardName,
  commandosIn,
  countsByGroup,
  items,
  kitOf,
  owns,
  terrainCards,
  type Box,
  type BoxId,
  type Item,
  type Medal,
  type Stage,
  type XpCard,
} from '@debrief/v-sabotage';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { OwnComponentModel } from '../box/box.model';
import { filesOf, LoadedFrom, SourcedIntModel, SourceEnum } from '../sourced.model';
import { Text, type Translatable } from '../../graphql/fields';
import { BoxCardModel, CountGroupModel, KitModel, LayoutModel, TerrainCardModel } from './components.model';
import { ItemModel } from './named.model';
import { BoxIdEnum, ExpansionEnum, OwnKindEnum, XpColourEnum } from './enums';

@ObjectType('XpCard')
export class XpCardModel {
  @Field() name!: string;
  @Field(() => XpColourEnum) colour!: XpCard['colour'];
}

@ObjectType('VSabotageBoxTerrain')
class BoxTerrainModel {
  @Field(() => ID) id!: string;
  @Field() name!: string;
  @Field(() => SourceEnum) nameSource!: Source;
  @LoadedFrom() loadedFrom?: string;
  @Field(() => BoxIdEnum) box!: BoxId;
  @Field() owned!: boolean;
  @Field(() => SourcedIntModel, { description: 'How many it is meant for.' }) commandos!: SourcedIntModel;
}

@ObjectType('VSabotageBoxOperation')
class BoxOperationModel extends BoxTerrainModel {
  @Field(() => SourcedIntModel) terrains!: SourcedIntModel;

  @Field(() => [[String]], {
    nullable: 'items',
    description: 'The names of each stage’s one or two terrains, where known.',
  })
  stages!: readonly Stage[];

  @Field(() => SourceEnum) stagesSource!: Source;
}

@ObjectType('VSabotageOwn')
class OwnModel extends OwnComponentModel {
  @Field(() => OwnKindEnum) kind!: 'commando';
}

@ObjectType('VSabotageBox')
export class BoxModel {
  @Field(() => [ExpansionEnum], { description: 'Those owned. The base game and Ghost are always there.' })
  expansions!: Box['expansions'];

  @Field(() => [BoxOperationModel]) operations!: BoxOperationModel[];
  @Field(() => [BoxTerrainModel]) terrains!: BoxTerrainModel[];
  @Field(() => [BoxCardModel], { description: 'All but the medal cards.' }) xpCards!: BoxCardModel[];
  @Field(() => [OwnModel], { description: 'The commandos that the squad has added.' }) own!: readonly OwnModel[];
  @Field(() => [KitModel]) kits!: KitModel[];
  @Field(() => [CountGroupModel]) counts!: CountGroupModel[];
  @Field(() => [LayoutModel], { description: 'Those that the squad has entered.' }) layouts!: LayoutModel[];
  @Field(() => [TerrainCardModel], { description: 'The terrains of every owned operation, then the lone ones.' })
  terrainCards!: TerrainCardModel[];

  @Field(() => [ItemModel], { description: 'Every kind of equipment.' }) items!: readonly Item[];
}

@ObjectType('Medal')
export class MedalModel {
  @Field(() => Int, { description: 'From 1 to 6.' }) rank!: number;
  @Text() name!: Translatable;
  @Field(() => Int) boxes!: number;
  @Field(() => SourceEnum) boxesSource!: Source;
  @Field(() => Int) ticked!: number;
  @Field() earned!: boolean;

  @Field(() => [XpCardModel], {
    description: 'What it unlocks. An empty list that is ASSUMED means that the name is unknown.',
  })
  cards!: readonly XpCard[];

  @Field(() => SourceEnum) cardsSource!: Source;
  @LoadedFrom() loadedFrom?: string;
}

export function boxModel(box: Box): BoxModel {
  const { components } = box;
  const cardModel = (card: Box['terrains'][number]): BoxTerrainModel => ({
    ...card,
    name: card.name.value,
    nameSource: card.name.source,
    loadedFrom: filesOf(card.name, card.commandos),
    owned: owns(box, card.box),
  });
  return {
    expansions: box.expansions,
    own: components.own ?? [],
    items,
    xpCards: components.xpCards.map((card) => ({ ...card, label: cardName(card) })),
    kits: commandosIn(components).map((commando) => {
      const { value, ...mark } = kitOf(components, commando);
      return { commando, items: value, ...mark };
    }),
    counts: countsByGroup(components),
    layouts: Object.entries(components.layouts).map(([key, layout]) => ({ key, ...layout })),
    get terrainCards() {
      return terrainCards(box);
    },
    terrains: box.terrains.map(cardModel),
    operations: box.operations.map((operation) => {
      const { name, commandos, terrains, stages } = operation;
      const loadedFrom = filesOf(name, commandos, stages);
      return { ...cardModel(operation), terrains, stages: stages.value, stagesSource: stages.source, loadedFrom };
    }),
  };
}

export function medalModel({ boxes, cards, ...medal }: Medal): MedalModel {
  return {
    ...medal,
    boxes: boxes.value,
    boxesSource: boxes.source,
    cards: cards.value,
    cardsSource: cards.source,
    loadedFrom: filesOf(boxes, cards),
  };
}
