import type { AmendmentPreview, PreviewedStep } from '@debrief/campaigns';
import { Args, Info, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import type { WithCaller } from '../../graphql/authentication';
import { inputValue } from '../../graphql/input-value';
import { CampaignLookup, type MomentWithCampaign, type WithCampaign } from '../campaigns/campaign-lookup';
import { CampaignStateModel, MomentModel } from '../campaigns/campaign.model';
import { withChallenges } from '../challenges/challenge-lookup';
import { VerdictDifferenceModel } from '../history/history.model';
import { typeNameOf } from '../play/type-name';
import { AmendmentPreviewModel, AmendmentStepModel, MedalDifferenceModel, MissingActionModel } from './amendment.model';

type StepWithCampaign = WithCampaign<PreviewedStep>;

const int = { type: () => Int };
const UNLESS_BLIND = 'Its options are what can be put there. Null past `blindAt`.';

@Resolver(() => AmendmentPreviewModel)
export class AmendmentPreviewResolver {
  @ResolveField(() => Int, { description: 'Send it as `expectedVersion` to apply just what was previewed.' })
  version({ campaign }: AmendmentPreview): number {
    return campaign.version;
  }

  @ResolveField(() => [AmendmentStepModel], { description: 'In the order of the line.' })
  steps({ steps, campaign, caller }: WithCaller<AmendmentPreview>): StepWithCampaign[] {
    return steps.map((step) => ({ ...step, campaign: { ...campaign, caller } }));
  }

  @ResolveField(() => [VerdictDifferenceModel])
  verdicts({ campaign, verdicts }: AmendmentPreview): VerdictDifferenceModel[] {
    return withChallenges(campaign.game, verdicts);
  }

  @ResolveField(() => [MedalDifferenceModel])
  medals({ rewards }: AmendmentPreview): readonly MedalDifferenceModel[] {
    return rewards;
  }

  @ResolveField(() => CampaignStateModel, {
    nullable: true,
    description: `The amended table just before a moment. ${UNLESS_BLIND}`,
  })
  stateBefore(@Parent() preview: AmendmentPreview, @Args('moment', int) moment: number): object | null {
    return preview.view('before', moment);
  }

  @ResolveField(() => CampaignStateModel, {
    nullable: true,
    description: `The amended table after a moment and all that is inserted there. ${UNLESS_BLIND}`,
  })
  stateAfter(@Parent() preview: AmendmentPreview, @Args('moment', int) moment: number): object | null {
    return preview.view('after', moment);
  }
}

@Resolver(() => AmendmentStepModel)
export class AmendmentStepResolver {
  constructor(private readonly lookup: CampaignLookup) {}

  @ResolveField(() => MomentModel, { description: 'The moment that it changes, or is inserted after.' })
  moment({ campaign, moment }: StepWithCampaign): Promise<MomentWithCampaign> {
    return this.lookup.moment(campaign, moment);
  }

  @ResolveField(() => MissingActionModel, {
    nullable: true,
    description: 'For the first later action that is refused: an insertion that would let it pass.',
  })
  missing(
    @Parent() { campaign, missing }: StepWithCampaign,
    @Info() { schema }: GraphQLResolveInfo,
  ): MissingActionModel | null {
    return missing && { ...missing, action: inputValue(missing.action, schema, `${typeNameOf(campaign.game)}Action`) };
  }
}
