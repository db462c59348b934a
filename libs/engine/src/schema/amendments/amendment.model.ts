import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Nullable, Text, type Translatable } from '../../graphql/fields';
import { RefusalModel } from '../campaigns/campaign.model';
import { ActionScalar } from '../campaigns/option.model';
import { ChallengeModel } from '../challenges/challenge.model';
import { DifferenceModel } from '../history/history.model';

@ObjectType('AmendmentStep', { description: 'An edit, or a later action that would now be refused.' })
export class AmendmentStepModel {
  @Nullable(() => Int, 'Its place in `edits`, from 0; null for a later action.') edit!: number | null;
  @Nullable(() => String, 'What its action would do.') summary!: Translatable | null;
  @Nullable(() => RefusalModel) refusal!: RefusalModel | null;
}

@ObjectType('MissingAction', { description: 'An action that the amended line lacks, such as the end of a turn.' })
export class MissingActionModel {
  @Field(() => Int, { description: 'The moment to insert it after.' }) after!: number;
  @Field(() => ActionScalar) action!: unknown;
  @Text('What it would do.') summary!: Translatable;
}

@ObjectType('ChallengeDifference', { description: 'In points, across the squad.' })
export class ChallengeDifferenceModel {
  @Field(() => ChallengeModel) challenge!: ChallengeModel;
  @Field(() => Int) before!: number;
  @Field(() => Int) after!: number;
}

@ObjectType('MedalStanding')
class MedalStandingModel {
  @Field(() => Int) rank!: number;
  @Text() name!: Translatable;
  @Field(() => Int) boxes!: number;
  @Field(() => Int) ticked!: number;
  @Field() earned!: boolean;
}

@ObjectType('MedalDifference')
export class MedalDifferenceModel {
  @Field(() => MedalStandingModel) before!: MedalStandingModel;
  @Field(() => MedalStandingModel) after!: MedalStandingModel;
}

@ObjectType('AmendmentPreview', { description: 'Its differences are those with every refused action left out.' })
export class AmendmentPreviewModel {
  @Field(() => Int, { description: 'How many later actions are decided again and kept.' }) kept!: number;
  @Field(() => Int, { description: 'How many of those are kept by `overrideRefused`.' }) overridden!: number;

  @Nullable(
    () => Int,
    'The moment at which something new would be drawn. The preview ends there, and has no differences.',
  )
  blindAt!: number | null;

  @Field(() => [DifferenceModel], { description: 'From the head to the amended head.' })
  differences!: readonly DifferenceModel[];
  @Field(() => [ChallengeDifferenceModel]) challenges!: readonly ChallengeDifferenceModel[];
}
