import type {
  Feat,
  FeatCondition,
  FeatEvidence,
  FeatResult,
  FeatVerdict,
  ReplayEntry,
  ReplayPiece,
} from '@debrief/certificates';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Nullable, Text, Texts } from '../../graphql/fields';
import { FindingEnum, ScoreModel, VerdictEnum } from '../challenges/challenge.model';

// No token is behind these types. So none of them has an id, or a field that leads to a type of the squad.

@ObjectType('FeatCondition')
class FeatConditionModel implements FeatCondition {
  @Text() text!: string;
  @Field(() => FindingEnum) finding!: FeatCondition['finding'];
  @Nullable(() => ScoreModel) score!: ScoreModel | null;
}

@ObjectType('FeatEvidence', { description: 'An entry that decides a verdict.' })
class FeatEvidenceModel implements FeatEvidence {
  @Field(() => Int) number!: number;
  @Text() summary!: string;
  @Field(() => Int, { description: 'Which of the feat’s `replays` has it, from 0.' }) replay!: number;
  @Field(() => Int, { description: 'Its place in that replay, from 0.' }) index!: number;
}

@ObjectType('FeatVerdict')
class FeatVerdictModel implements FeatVerdict {
  @Text('The challenge’s.') title!: string;
  @Text() spanName!: string;
  @Field(() => VerdictEnum) verdict!: FeatVerdict['verdict'];
  @Text('The verdict, in a word or two.') label!: string;
  @Text() reason!: string;
  @Field(() => [FeatConditionModel]) conditions!: readonly FeatCondition[];
  @Texts() caveats!: readonly string[];
  @Field(() => [FeatEvidenceModel]) evidence!: readonly FeatEvidence[];
}

@ObjectType('FeatResult', { description: 'How a terrain or a mission ended.' })
class FeatResultModel implements FeatResult {
  @Text() name!: string;
  @Text() result!: string;
  @Texts() caveats!: readonly string[];
}

@ObjectType('FeatReplay', { description: 'The part of one campaign that belongs to a feat.' })
class FeatReplayModel {
  @Text() name!: string;
  @Field(() => Int, { description: 'In entries.' }) length!: number;
}

@ObjectType('FeatAspect')
class FeatAspectModel {
  @Text() label!: string;
  @Text() value!: string;
  @Field({ description: 'By this entry.' }) changed!: boolean;
}

@ObjectType('FeatPiece', { description: 'A commando, a terrain, a slot or the like, as all players saw it.' })
class FeatPieceModel implements ReplayPiece {
  @Text() name!: string;
  @Text() standing!: string;
  @Field(() => [FeatAspectModel]) aspects!: ReplayPiece['aspects'];
}

@ObjectType('FeatEntry', { description: 'One moment of a replay.' })
export class FeatEntryModel implements ReplayEntry {
  @Field(() => Int) number!: number;
  @Text() summary!: string;
  @Texts() details!: readonly string[];
  @Nullable(() => String, 'Who entered it, if the link shows people.') by!: string | null;
  @Nullable(() => String, 'Why the rules did not confirm it.') unjudged!: string | null;
  @Field(() => [FeatPieceModel], { description: 'What lies on the table after it.' }) pieces!: readonly ReplayPiece[];
}

@ObjectType('Feat', { description: 'What a public link shows: a challenge, a medal or a finished game.' })
export class FeatModel implements Feat {
  @Text() game!: string;
  @Text() title!: string;
  @Nullable(() => String, 'What the challenge asks.') text!: string | null;
  @Nullable(() => String, 'Its name, if the link shows it.') squad!: string | null;
  @Texts('Who played, if the link shows people.') people!: readonly string[];
  @Text() headline!: string;
  @Text('The verdict or the result, in a word or two.') outcome!: string;
  @Nullable(() => String, 'That it rests on entries which the rules did not confirm. Show it first.')
  warning!: string | null;

  @Text('What this does and does not show.') notice!: string;
  @Nullable(() => String, 'How many of the entries the rules confirm.') checked!: string | null;
  @Text('The preview card, as SVG.') card!: string;
  @Field(() => [FeatResultModel], { description: 'Only for a finished game.' }) results!: readonly FeatResult[];
  @Field(() => [FeatVerdictModel]) verdicts!: readonly FeatVerdict[];
  @Field(() => [FeatReplayModel]) replays!: Feat['replays'];
}
