import { countsForSquad, type Campaign } from '@debrief/campaigns';
import { verdictCounts, withdrawnRewards, type GameId } from '@debrief/game';
import { ListAudits, type StoredAudit } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import { PageArgs, type Connection } from '../../graphql/connection';
import type { Translatable } from '../../graphql/fields';
import { CampaignLookup, type MomentWithCampaign } from '../campaigns/campaign-lookup';
import { CampaignModel, MomentModel } from '../campaigns/campaign.model';
import { VerdictChangeConnection, type VerdictChangeModel } from '../history/history.model';
import { SquadLookup } from '../squads/squad-lookup';
import { ChallengeLookup, challengeOf } from './challenge-lookup';
import { AuditModel, ChallengeModel } from './challenge.model';

export type AuditWithCaller = WithCaller<StoredAudit & { readonly game: GameId }>;

@Resolver(() => AuditModel)
export class AuditResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly campaigns: CampaignLookup,
    private readonly challenges: ChallengeLookup,
    private readonly squads: SquadLookup,
  ) {}

  @ResolveField(() => ChallengeModel)
  challenge({ game, challenge }: AuditWithCaller): ChallengeModel {
    return challengeOf(game, challenge);
  }

  @ResolveField(() => CampaignModel)
  campaign({ caller, campaignId }: AuditWithCaller): Promise<WithCaller<Campaign>> {
    return this.campaigns.campaign(caller, campaignId);
  }

  @ResolveField(() => [MomentModel], { description: 'The moments that decide it, oldest first.' })
  async evidence(audit: AuditWithCaller): Promise<MomentWithCampaign[]> {
    const campaign = await this.campaign(audit);
    return Promise.all(audit.evidence.map((number) => this.campaigns.moment(campaign, number)));
  }

  @ResolveField(() => MomentModel, { nullable: true, description: 'The moment of its claim: who made it, and when.' })
  async claim(audit: AuditWithCaller): Promise<MomentWithCampaign | null> {
    return audit.claim === null ? null : this.campaigns.moment(await this.campaign(audit), audit.claim);
  }

  @ResolveField(() => [String])
  async caveats({ caller, game: id, caveats, rewardsUsed }: AuditWithCaller): Promise<readonly Translatable[]> {
    if (!rewardsUsed.length) return caveats;
    const game = games.get(id);
    const context = await this.squads.context(game, caller);
    return [...caveats, ...withdrawnRewards(game, context, rewardsUsed)];
  }

  @ResolveField(() => VerdictChangeConnection, { description: 'How this verdict changed, newest first.' })
  history(
    @Parent() { caller, game, challenge, campaignId, span }: AuditWithCaller,
    @Args() args: PageArgs,
  ): Promise<Connection<VerdictChangeModel>> {
    return this.challenges.history(caller, { game, challenge, box: null, played: { campaignId, span } }, args);
  }

  @ResolveField(() => Boolean, {
    description: 'Whether the squad counts such a verdict. In a fork or a discarded game it never does.',
  })
  async counts(audit: AuditWithCaller): Promise<boolean> {
    const { provenOnly } = await this.squads.squad(audit.caller);
    return verdictCounts(audit.verdict, provenOnly) && countsForSquad(await this.campaign(audit));
  }

  @ResolveField(() => Boolean, {
    description: 'True for the one audit that ticked the boxes: a challenge counts once.',
  })
  async scored({ caller, game, challenge, box, campaignId, span, verdict }: AuditWithCaller): Promise<boolean> {
    const [first] = await this.queries.execute(new ListAudits(caller, { game, challenge, box, first: 1, skip: 0 }));
    const { provenOnly } = await this.squads.squad(caller);
    const same = first?.campaignId === campaignId && first.span === span;
    return same && verdictCounts(verdict, provenOnly) && verdictCounts(first.verdict, provenOnly);
  }
}
