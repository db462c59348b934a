import { GetReport, type Campaign } from '@debrief/campaigns';
import { turningPointKinds, type TurningPointKind } from '@debrief/game';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Field, Int, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { WithCaller } from '../../graphql/authentication';
import { enumOf, Nullable, Text, type Translatable } from '../../graphql/fields';
import { CampaignModel } from '../campaigns/campaign.model';
import { AttemptModel, type AttemptWithCaller } from '../challenges/attempt.resolver';

const TurningPointKindEnum = enumOf<TurningPointKind>('TurningPointKind', turningPointKinds);

@ObjectType('TurningPoint')
class TurningPointModel {
  @Field(() => TurningPointKindEnum) kind!: TurningPointKind;
  @Text() text!: Translatable;
  @Nullable(() => Int, 'Null where turns were not being logged.') turn!: number | null;
  @Field(() => Int, { description: 'The number of its moment.' }) moment!: number;
}

@ObjectType('PlayReport', { description: 'How one terrain or mission went. What it earned is in `audits`.' })
class PlayReportModel {
  @Nullable(() => Int, 'How many were logged. Null if none was.') turns!: number | null;
  @Field(() => [TurningPointModel], { description: 'In order.' }) turningPoints!: readonly TurningPointModel[];

  @Field(() => [AttemptModel], { description: 'What it came near and did not earn, the nearest first.' })
  nearMisses!: AttemptWithCaller[];
}

@Resolver(() => CampaignModel)
export class ReportResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => PlayReportModel, {
    nullable: true,
    description: 'At the head. Null for a terrain or mission that has not begun.',
  })
  async report(
    @Parent() campaign: WithCaller<Campaign>,
    @Args('span', { type: () => Int }) span: number,
  ): Promise<PlayReportModel | undefined> {
    const { caller, game, id: campaignId } = campaign;
    const report = await this.queries.execute(new GetReport(caller, campaign, span));
    return (
      report && { ...report, nearMisses: report.nearMisses.map((each) => ({ ...each, caller, game, campaignId })) }
    );
  }
}
