import type { MomentKind, Verdict } from '@debrief/game';
import { verdictCauses, type HeadChange } from '@debrief/squads';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { connectionType } from '../../graphql/connection';
import { DateTime } from '../../graphql/date-time';
import { enumOf, Nullable, Text, type Translatable } from '../../graphql/fields';
import { ChallengeModel, VerdictEnum } from '../challenges/challenge.model';
import { MomentKindEnum } from './filter.input';

@ObjectType('Difference', { description: 'One thing that differs between two tables. It never tells a secret.' })
export class DifferenceModel {
  @Text('A commando, a terrain, a slot or the like.') subject!: Translatable;
  @Nullable(() => String, 'Null where the subject came, went or changed its standing.') aspect!: Translatable | null;
  @Text() before!: Translatable;
  @Text() after!: Translatable;
  @Text('All of it, in a line.') text!: Translatable;
}

@ObjectType('VerdictDifference', { description: 'A verdict of null is neither proven nor claimed.' })
export class VerdictDifferenceModel {
  @Field(() => ChallengeModel) challenge!: ChallengeModel;
  @Nullable(() => ID) box!: string | null;
  @Field(() => Int) span!: number;
  @Text() spanName!: Translatable;
  @Nullable(() => VerdictEnum) before!: Verdict | null;
  @Nullable(() => VerdictEnum) after!: Verdict | null;
  @Text('Why it stands so afterwards.') reason!: Translatable;
}

const CauseEnum = enumOf<HeadChange['cause']>('VerdictCause', verdictCauses);

@ObjectType('VerdictChange', { description: 'A verdict as it changed. It stays listed whatever is undone later.' })
export class VerdictChangeModel extends VerdictDifferenceModel {
  @Field(() => DateTime) at!: string;
  @Field(() => CauseEnum) cause!: HeadChange['cause'];
}

export const VerdictChangeConnection = connectionType('VerdictChange', VerdictChangeModel);

@ObjectType('Comparison')
export class ComparisonModel {}

@ObjectType('Branch', { description: 'A stretch of moments, each the first to be played after the one before it.' })
export class BranchModel {
  @Field(() => Int) length!: number;
  @Nullable(() => Int, 'The moment that it leaves from; null if it has its own set-up.') from!: number | null;
  @Nullable(() => Int, 'The number of the first moment of the branch that it leaves.') trunk!: number | null;
}

export const BranchConnection = connectionType('Branch', BranchModel);

@ObjectType('NamedKind')
export class NamedKindModel {
  @Field(() => MomentKindEnum) id!: MomentKind;
  @Text() name!: Translatable;
}

@ObjectType('Subject', { description: 'A commando or character.' })
export class SubjectModel {
  @Field(() => ID) id!: string;
  @Text() name!: Translatable;
}

@ObjectType('SpanName')
export class SpanNameModel {
  @Field(() => Int) number!: number;
  @Text() name!: Translatable;
}
