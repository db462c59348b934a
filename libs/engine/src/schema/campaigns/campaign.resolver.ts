import { ListDamage, type Campaign, type Damage } from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, ID, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import type { Translatable } from '../../graphql/fields';
import type { AuditWithCaller } from '../challenges/audit.resolver';
import { ChallengeLookup } from '../challenges/challenge-lookup';
import { AuditModel, ProspectModel, SpanInPlayModel } from '../challenges/challenge.model';
import { SquadLookup } from '../squads/squad-lookup';
import { SquadModel } from '../squads/squad.model';
import { CampaignLookup, type MomentWithCampaign } from './campaign-lookup';
import { BoxUpdateModel, CampaignModel, CampaignStateModel, DamageModel, MomentModel } from './campaign.model';

const optionalInt = { type: () => Int, nullable: true };

@Resolver(() => CampaignModel)
export class CampaignResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly lookup: CampaignLookup,
    private readonly squads: SquadLookup,
    private readonly challenges: ChallengeLookup,
  ) {}

  @Query(() => CampaignModel)
  campaign(@Authenticated() caller: Caller, @Args('id', { type: () => ID }) id: string): Promise<WithCaller<Campaign>> {
    return this.lookup.campaign(caller, id);
  }

  @ResolveField(() => SquadModel)
  squad({ caller, squad }: WithCaller<Campaign>): Promise<SquadModel> {
    return this.squads.squad(caller, squad);
  }

  @ResolveField(() => String, { description: 'As given, else made from what is played.' })
  async name(campaign: WithCaller<Campaign>): Promise<Translatable> {
    return campaign.name ?? (await this.lookup.view(campaign)).title();
  }

  @ResolveField(() => String, { nullable: true, description: 'Null unless players have named it.' })
  givenName({ name }: WithCaller<Campaign>): string | null {
    return name;
  }

  @ResolveField(() => MomentModel, { description: 'The end of the line that counts.' })
  head(campaign: WithCaller<Campaign>): Promise<MomentWithCampaign> {
    return this.lookup.moment(campaign, campaign.head);
  }

  @ResolveField(() => Boolean, { description: 'False at the set-up, and where a fork began.' })
  async undoable(campaign: WithCaller<Campaign>): Promise<boolean> {
    return (await this.lookup.timeline(campaign)).undoable();
  }

  @ResolveField(() => MomentModel, {
    nullable: true,
    description: 'For a fork: the moment of the original that it copies, unless damage to the original hides it.',
  })
  async forkedFrom({ caller, source }: WithCaller<Campaign>): Promise<MomentWithCampaign | null> {
    if (!source) return null;
    const damage = await this.queries.execute(new ListDamage(caller));
    if (damage.some(({ campaignId, moment }) => campaignId === source.campaign && moment <= source.moment)) return null;
    return this.lookup.moment(await this.lookup.campaign(caller, source.campaign), source.moment);
  }

  @ResolveField(() => DamageModel, {
    nullable: true,
    description: 'Set if its log is damaged. It then shows what came before the damage, and refuses commands.',
  })
  async damage({ caller, id }: WithCaller<Campaign>): Promise<Damage | undefined> {
    return (await this.queries.execute(new ListDamage(caller))).find(({ campaignId }) => campaignId === id);
  }

  @ResolveField(() => MomentModel, { nullable: true, description: 'What redo would bring back.' })
  async redoable(campaign: WithCaller<Campaign>): Promise<MomentWithCampaign | null> {
    const next = (await this.lookup.timeline(campaign)).redoable();
    return next === undefined ? null : this.lookup.moment(campaign, next);
  }

  @ResolveField(() => CampaignStateModel, { description: 'At the head, unless a moment of any branch is given.' })
  async state(@Parent() campaign: WithCaller<Campaign>, @Args('at', optionalInt) at?: number | null): Promise<object> {
    return (await this.lookup.view(campaign, at)).view();
  }

  @ResolveField(() => BoxUpdateModel, {
    nullable: true,
    description: 'At the head. Null for a game that does not tell.',
  })
  async boxUpdate(campaign: WithCaller<Campaign>): Promise<BoxUpdateModel | undefined> {
    return (await this.lookup.view(campaign)).boxUpdate();
  }

  @ResolveField(() => MomentModel)
  moment(
    @Parent() campaign: WithCaller<Campaign>,
    @Args('number', { type: () => Int }) number: number,
  ): Promise<MomentWithCampaign> {
    return this.lookup.moment(campaign, number);
  }

  @ResolveField(() => [AuditModel], { description: 'What is proven or claimed, in one span or all, as of a moment.' })
  async audits(
    @Parent() campaign: WithCaller<Campaign>,
    @Args('span', optionalInt) span?: number | null,
    @Args('at', optionalInt) at?: number | null,
    @Args('newest', { ...optionalInt, description: 'At most so many, from the newest span back.' })
    newest?: number | null,
  ): Promise<AuditWithCaller[]> {
    const { id: campaignId, game, caller } = campaign;
    return (await this.lookup.view(campaign, at))
      .audits(span ?? null, newest ?? null)
      .map((audit) => ({ ...audit, campaignId, game, caller }));
  }

  @ResolveField(() => [ProspectModel], {
    description: 'At the head. Empty for a terrain or mission that has not begun.',
  })
  async prospects(
    @Parent() campaign: WithCaller<Campaign>,
    @Args('span', { type: () => Int }) span: number,
  ): Promise<ProspectModel[]> {
    return this.challenges.prospects(campaign, (await this.lookup.view(campaign)).prospects(span));
  }

  @ResolveField(() => [SpanInPlayModel], { description: 'At the head.' })
  async spansInPlay(campaign: WithCaller<Campaign>): Promise<SpanInPlayModel[]> {
    const view = await this.lookup.view(campaign);
    const isAtStake = ({ earned, standing, lostInPlay }: ProspectModel): boolean =>
      !earned && (standing !== 'ruled-out' || lostInPlay);
    return Promise.all(
      view
        .spans()
        .filter(({ open }) => open)
        .map(async ({ number, name }) => {
          const prospects = await this.challenges.prospects(campaign, view.prospects(number));
          return { number, name, prospects: prospects.filter(isAtStake) };
        }),
    );
  }
}
