import type { Source, Sourced } from '@debrief/game';
import {
  abilitiesIn,
  actionSlots,
  characterSheet,
  charactersIn,
  classes,
  countName,
  countOf,
  countsIn,
  missionName,
  missionSheet,
  missionsIn,
  planningCardsIn,
  roles,
  tiers,
} from '@debrief/mandalorian';
import type {
  ActionSlot,
  Box,
  Character,
  CountId,
  Expansion,
  MissionId,
  OwnKind,
  PlanningCard,
  SkillCard,
  Threat,
} from '@debrief/mandalorian';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Nullable, Text, type Translatable } from '../../graphql/fields';
import { OwnComponentModel } from '../box/box.model';
import { filesOf, LoadedFrom, SourcedIntModel, SourceEnum } from '../sourced.model';
import { CountIdEnum, ExpansionEnum, MissionEnum, OwnKindEnum } from './enums';
import { named } from './named';

@ObjectType('SkillCard')
class SkillCardModel {
  @Field(() => Int, { description: 'It counts for nothing on a tactical card.' }) strength!: number;
  @Field() tactical!: boolean;
  @Nullable(() => named.actionSlot, 'That of its bonus icon, or of a tactical card’s ability.') slot?: ActionSlot;
  @Nullable(() => String) name!: string | null;
}

@ObjectType('SkillDeck')
class SkillDeckModel {
  @Field(() => [SkillCardModel]) value!: readonly SkillCard[];
  @Field(() => SourceEnum) source!: Source;
  @LoadedFrom() loadedFrom?: string;
}

@ObjectType('CharacterSheet')
class CharacterSheetModel {
  @Field(() => named.character) character!: Character;
  @Field(() => SourcedIntModel) health!: Sourced<number>;
  @Field(() => SourcedIntModel) noviceHealth!: Sourced<number>;
  @Field(() => SkillDeckModel) cards!: SkillDeckModel;
  @Nullable(() => String, 'The squad’s own words on its one-use ability.') ability!: string | null;
  @Nullable(() => String, 'The source of the box file that those words were loaded from.') abilityFrom?: string;
}

@ObjectType('MissionSheet')
class MissionSheetModel {
  @Field(() => MissionEnum) id!: MissionId;
  @Text() name!: Translatable;
  @Field(() => [named.character]) cast!: readonly Character[];
  @Field(() => SourceEnum) castSource!: Source;
  @Nullable(() => named.character, 'Only an advanced mission has one.') required?: Character;
  @Nullable(() => SourceEnum) requiredSource?: Source;
  @Field(() => SourcedIntModel, { description: 'Action slots beyond the usual four.' }) extraSlots!: Sourced<number>;
  @Field({ description: 'Whether the Child is in it.' }) child!: boolean;
  @Field(() => SourceEnum) childSource!: Source;
  @LoadedFrom() loadedFrom?: string;
}

@ObjectType('Threat')
export class ThreatModel {
  @Field(() => ID) id!: string;
  @Field() name!: string;
  @Field(() => [named.class]) classes!: Threat['classes'];
  @Field(() => Int) health!: number;
  @Field(() => [named.ability]) abilities!: Threat['abilities'];
  @Field(() => named.tier) tier!: Threat['tier'];
  @Nullable(() => named.role) role!: Threat['role'];
  @LoadedFrom() loadedFrom?: string;
}

@ObjectType('MandalorianOwn')
class OwnModel extends OwnComponentModel {
  @Field(() => OwnKindEnum) kind!: OwnKind;
}

@ObjectType('MandalorianCount')
class CountModel extends SourcedIntModel {
  @Field(() => CountIdEnum) id!: CountId;
  @Text() name!: Translatable;
}

@ObjectType('MandalorianBox')
export class BoxModel {
  @Field(() => [ExpansionEnum], { description: 'Those owned.' }) expansions!: readonly Expansion[];
  @Field(() => [OwnModel], { description: 'What the squad has added, oldest first.' }) own!: readonly OwnModel[];
  @Field(() => [CharacterSheetModel]) characters!: CharacterSheetModel[];
  @Field(() => SkillDeckModel) childCards!: SkillDeckModel;
  @Field(() => [MissionSheetModel]) missions!: MissionSheetModel[];
  @Field(() => [ThreatModel], { description: 'Those that the squad has entered, oldest first.' })
  threats!: readonly Threat[];
  @Field(() => [CountModel]) counts!: CountModel[];
  @Field(() => [named.class], { description: 'This and the next five list what a form may offer.' })
  classes!: typeof classes;
  @Field(() => [named.ability]) abilities!: Threat['abilities'];
  @Field(() => [named.tier]) tiers!: typeof tiers;
  @Field(() => [named.role]) roles!: typeof roles;
  @Field(() => [named.planningCard]) planningCards!: readonly PlanningCard[];
  @Field(() => [named.actionSlot]) actionSlots!: typeof actionSlots;
}

/** Every push of a table reads the box, so its sheets are worked out only if a query asks for them. */
export function boxModel(box: Box): BoxModel {
  const { childCards, threats, expansions = [], own = [] } = box;
  return {
    childCards,
    threats,
    expansions,
    own,
    classes,
    tiers,
    roles,
    actionSlots,
    abilities: abilitiesIn(box),
    planningCards: planningCardsIn(box),
    get characters() {
      return charactersIn(box).map((character) => ({ ...characterSheet(box, character), character }));
    },
    get counts() {
      return countsIn(box).map((id) => ({ ...countOf(box, id), id, name: countName(id) }));
    },
    get missions() {
      return missionsIn(box).map((id) => missionSheetModel(box, id));
    },
  };
}

function missionSheetModel(box: Box, id: MissionId): MissionSheetModel {
  const { cast, required, extraSlots, child } = missionSheet(box, id);
  return {
    id,
    extraSlots,
    name: missionName({ mission: id }),
    cast: cast.source === 'assumed' ? charactersIn(box) : cast.value,
    castSource: cast.source,
    required: required?.value,
    requiredSource: required?.source,
    child: child.value,
    childSource: child.source,
    loadedFrom: filesOf(cast, required, child),
  };
}
