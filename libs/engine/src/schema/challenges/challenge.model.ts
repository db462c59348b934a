import type { ConditionResult, GameId, Standing, Verdict } from '@debrief/game';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { games } from '../../games';
import { enumOf, Nullable, Text, type Translatable } from '../../graphql/fields';

export const GameIdEnum = enumOf<GameId>(
  'GameId',
  games.all.map(({ id }) => id),
);
export const VerdictEnum = enumOf<Verdict>(
  'Verdict',
  ['proven', 'attested', 'refuted', 'open'],
  'PROVEN counts, and so does ATTESTED unless the squad counts only what is proven.',
);
export const FindingEnum = enumOf<ConditionResult['finding']>('Finding', ['holds', 'fails', 'unknown']);
const StandingEnum = enumOf<Standing>('Standing', ['proven', 'possible', 'ruled-out']);

@ObjectType('Challenge')
export class ChallengeModel {
  @Field(() => ID) id!: string;
  @Field(() => Int) points!: number;
  @Text() title!: Translatable;
  @Text() text!: Translatable;
  @Text() category!: Translatable;
  @Nullable(() => String, 'The box that it takes.') needs!: Translatable | null;
}

@ObjectType('Game')
export class GameModel {
  @Field(() => GameIdEnum) id!: GameId;
  @Text() name!: Translatable;
  @Field(() => [ChallengeModel]) challenges!: readonly ChallengeModel[];
}

@ObjectType('ChallengeBox')
class ChallengeBoxModel {
  @Field(() => ID) id!: string;
  @Text() label!: Translatable;
  @Field() earned!: boolean;
}

@ObjectType('ChallengeProgress')
export class ChallengeProgressModel {
  @Field(() => ChallengeModel) challenge!: ChallengeModel;
  @Field(() => Int, { description: 'In points.' }) earned!: number;
  @Field({ description: 'Whether the squad owns the box that it takes.' }) withinReach!: boolean;

  @Field(() => [ChallengeBoxModel], { description: 'Empty unless it is earned one box at a time.' })
  boxes!: ChallengeBoxModel[];
}

@ObjectType('Score', { description: 'How close a count has come: 6 of 8.' })
export class ScoreModel {
  @Field(() => Int) count!: number;
  @Field(() => Int) goal!: number;
}

@ObjectType('Condition')
class ConditionModel {
  @Text() text!: Translatable;
  @Field(() => FindingEnum) finding!: ConditionResult['finding'];
  @Nullable(() => String, 'Why it fails.') reason?: Translatable;
  @Field(() => [Int]) moments!: readonly number[];
  @Nullable(() => ScoreModel) score?: ScoreModel;
}

@ObjectType('Audit')
export class AuditModel {
  @Field(() => VerdictEnum) verdict!: Verdict;
  @Field(() => ID) campaignId!: string;
  @Nullable(() => ID, 'Which of the challenge’s boxes, where it has several.') box!: string | null;
  @Field(() => Int, { description: 'The terrain’s or mission’s number in its campaign.' }) span!: number;
  @Text() spanName!: Translatable;
  @Field() claimed!: boolean;
  @Text('Why it has this verdict.') reason!: Translatable;
  @Field(() => [ConditionModel]) conditions!: readonly ConditionModel[];
}

@ObjectType('Prospect', { description: 'Where a challenge stands on one terrain or mission, claims aside.' })
export class ProspectModel {
  @Field(() => ChallengeModel) challenge!: ChallengeModel;
  @Nullable(() => ID, 'Which of the challenge’s boxes, where it has several.') box!: string | null;
  @Field(() => StandingEnum) standing!: Standing;
  @Nullable(() => String, 'Why it is ruled out.') reason!: Translatable | null;
  @Nullable(() => Int, 'The moment that ruled it out.') lostAt!: number | null;
  @Field({ description: 'It is ruled out, but was possible when play began.' }) lostInPlay!: boolean;
  @Nullable(() => ScoreModel) score!: ScoreModel | null;
  @Field(() => [ConditionModel]) conditions!: readonly ConditionModel[];
  @Field() claimed!: boolean;
  @Field({ description: 'The squad has it already.' }) earned!: boolean;
  @Field({ description: 'It was chosen as a modifier at set-up.' }) suggested!: boolean;
}

@ObjectType('SpanInPlay', { description: 'A terrain or mission that has begun and not ended.' })
export class SpanInPlayModel {
  @Field(() => Int) number!: number;
  @Text() name!: Translatable;

  @Field(() => [ProspectModel], { description: 'Those that the squad lacks, and that were possible when play began.' })
  prospects!: ProspectModel[];
}
