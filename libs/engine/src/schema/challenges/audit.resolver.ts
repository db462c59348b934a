import type { Campaign } from '@debrief/campaigns';
import { verdictCounts, Games, withdrawnRewards, type GameId } from '@debrief/game';
import { GetContext, ListAudits, type FiledAudit } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { WithCaller } from '../../graphql/authentication';
import { CampaignLookup, type SeenMoment } from '../campaigns/campaign-lookup';
import { CampaignModel, MomentModel } from '../campaigns/campaign.model';
import { PageArgs, type Connection } from '../../graphql/connection';
import type { Words } from '../../graphql/fields';
import { VerdictChangeConnection, type VerdictChangeModel } from '../history/history.model';
import { SquadLookup } from '../squads/squad-lookup';
import { ChallengeLookup } from './challenge-lookup';
import { AuditModel, ChallengeModel } from './challenge.model';

export type SeenAudit = WithCaller<FiledAudit & { readonly game: GameId }>;

@Resolver(() => AuditModel)
export class AuditResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly campaigns: CampaignLookup,
    private readonly challenges: ChallengeLookup,
    private readonly squads: SquadLookup,
    private readonly games: Games,
  ) {}

  @ResolveField(() => ChallengeModel)
  challenge({ game, challenge }: SeenAudit): ChallengeModel {
    return this.challenges.challenge(game, challenge);
  }

  @ResolveField(() => CampaignModel)
  campaign({ caller, campaignId }: SeenAudit): Promise<WithCaller<Campaign>> {
    return this.campaigns.campaign(caller, campaignId);
  }

  @ResolveField(() => [MomentModel], { description: 'The moments that decide it, oldest first.' })
  async evidence(audit: SeenAudit): Promise<SeenMoment[]> {
    const campaign = await this.campaign(audit);
    return Promise.all(audit.evidence.map((number) => this.campaigns.moment(campaign, number)));
  }

  @ResolveField(() => MomentModel, { nullable: true, description: 'The moment of its claim: who made it, and when.' })
  async claim(audit: SeenAudit): Promise<SeenMoment | null> {
    return audit.claim === null ? null : this.campaigns.moment(await this.campaign(audit), audit.claim);
  }

  @ResolveField(() => [String])
  async caveats({ caller, game: id, caveats, rewardsUsed }: SeenAudit): Promise<readonly Words[]> {
    if (!rewardsUsed.length) return caveats;
    const game = this.games.get(id);
    const context = await this.queries.execute(new GetContext(caller, caller.squad, game));
    return [...caveats, ...withdrawnRewards(game, context, rewardsUsed)];
  }

  @ResolveField(() => VerdictChangeConnection, { description: 'How this verdict changed, newest first.' })
  history(
    @Parent() { caller, game, challenge, campaignId, span }: SeenAudit,
    @Args() args: PageArgs,
  ): Promise<Connection<VerdictChangeModel>> {
    return this.challenges.history(caller, { game, challenge, box: null, played: { campaignId, span } }, args);
  }

  @ResolveField(() => Boolean, { description: 'Whether the squad counts such a verdict. In a fork it never does.' })
  async counts(audit: SeenAudit): Promise<boolean> {
    const { provenOnly } = await this.squads.squad(audit.caller);
    return verdictCounts(audit.verdict, provenOnly) && !(await this.campaign(audit)).source;
  }

  @ResolveField(() => Boolean, {
    description: 'True for the one audit that ticked the boxes: a challenge counts once.',
  })
  async scored({ caller, game, challenge, box, campaignId, span, verdict }: SeenAudit): Promise<boolean> {
    const [first] = await this.queries.execute(new ListAudits(caller, { game, challenge, box, first: 1, skip: 0 }));
    const { provenOnly } = await this.squads.squad(caller);
    const same = first?.campaignId === campaignId && first.span === span;
    return same && verdictCounts(verdict, provenOnly) && verdictCounts(first.verdict, provenOnly);
  }
}
