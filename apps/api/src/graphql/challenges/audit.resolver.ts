import type { Campaign } from '@debrief/campaigns';
import { counts, type GameId } from '@debrief/game';
import { ListAudits, type FiledAudit } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Seen } from '../authentication';
import { CampaignLookup, type SeenMoment } from '../campaigns/campaign-lookup';
import { CampaignModel, MomentModel } from '../campaigns/campaign.model';
import { ChallengeLookup } from './challenge-lookup';
import { AuditModel, ChallengeModel } from './challenge.model';

export type SeenAudit = Seen<FiledAudit & { readonly game: GameId }>;

@Resolver(() => AuditModel)
export class AuditResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly campaigns: CampaignLookup,
    private readonly challenges: ChallengeLookup,
  ) {}

  @ResolveField(() => ChallengeModel)
  challenge(@Parent() { game, challenge }: SeenAudit): ChallengeModel {
    return this.challenges.challenge(game, challenge);
  }

  @ResolveField(() => CampaignModel)
  campaign(@Parent() { caller, campaignId }: SeenAudit): Promise<Seen<Campaign>> {
    return this.campaigns.campaign(caller, campaignId);
  }

  @ResolveField(() => [MomentModel], { description: 'The moments that decide it, oldest first.' })
  async evidence(@Parent() audit: SeenAudit): Promise<SeenMoment[]> {
    const campaign = await this.campaign(audit);
    return Promise.all(audit.evidence.map((number) => this.campaigns.moment(campaign, number)));
  }

  @ResolveField(() => Boolean, {
    description: 'True for the one audit that ticked the boxes: a challenge counts once.',
  })
  async scored(@Parent() { caller, game, challenge, box, campaignId, span, verdict }: SeenAudit): Promise<boolean> {
    const [first] = await this.queries.execute(new ListAudits(caller, { game, challenge, box, first: 1, skip: 0 }));
    return counts(verdict) && first?.campaignId === campaignId && first.span === span && counts(first.verdict);
  }
}
