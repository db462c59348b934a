import { ListCampaigns, ListDamage, ListGuests, type Campaign, type Damage } from '@debrief/campaigns';
import { ListInvitations, ListNotices, memberOf, type Caller, type Notice, type SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, ArgsType, ID, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { connection, PageArgs, type Connection } from '../../graphql/connection';
import { Nullable } from '../../graphql/fields';
import { CampaignLookup } from '../campaigns/campaign-lookup';
import { CampaignConnection, CampaignModel, DamageModel } from '../campaigns/campaign.model';
import { invitationModel, memberModel, SquadLookup } from './squad-lookup';
import { InvitationModel, MemberModel, NoticeModel, SquadModel } from './squad.model';

@ArgsType()
class CampaignsArgs extends PageArgs {
  @Nullable(() => Boolean, 'Without it, archived or not.') archived?: boolean | null;
  @Nullable(() => Boolean, 'Without it, those that are not discarded. With null, all.') discarded?: boolean | null;
  @Nullable(() => Boolean, 'False for those whose status is `PLAYING`. Without it, both.') finished?: boolean | null;
  @Nullable(() => Boolean, 'Without it, forks or not.') fork?: boolean | null;
  @Nullable(() => Boolean, 'Without it, from a play log or not.') imported?: boolean | null;
}

@Resolver(() => SquadModel)
export class SquadResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly lookup: SquadLookup,
    private readonly campaignLookup: CampaignLookup,
  ) {}

  @Query(() => SquadModel)
  squad(@Authenticated() caller: Caller, @Args('id', { type: () => ID }) id: string): Promise<WithCaller<SquadView>> {
    return this.lookup.squad(caller, id);
  }

  @ResolveField(() => MemberModel)
  me({ caller }: WithCaller<SquadView>): Promise<WithCaller<MemberModel>> {
    return this.lookup.member(caller, caller.member);
  }

  @ResolveField(() => [MemberModel])
  members({ caller, members }: WithCaller<SquadView>): WithCaller<MemberModel>[] {
    return members.map((member) => memberModel(member, caller));
  }

  @ResolveField(() => MemberModel, { nullable: true, description: 'Also by the id of one who was merged into them.' })
  member(@Parent() squad: WithCaller<SquadView>, @Args('id', { type: () => ID }) id: string): MemberModel | undefined {
    const member = memberOf(squad, id);
    return member && memberModel(member, squad.caller);
  }

  @ResolveField(() => [String], { description: 'The names in its plays that are no member’s.' })
  guests({ caller }: WithCaller<object>): Promise<string[]> {
    return this.queries.execute(new ListGuests(caller));
  }

  @ResolveField(() => [NoticeModel], {
    description: 'What the caller is to be told of the last 30 days, oldest first.',
  })
  async notices({ caller }: WithCaller<object>): Promise<NoticeModel[]> {
    const modelOf = async ({ kind, member, by, at }: Notice): Promise<NoticeModel> => ({
      id: member,
      kind,
      at,
      member: await this.lookup.member(caller, member),
      by: await this.lookup.member(caller, by),
    });
    return Promise.all((await this.queries.execute(new ListNotices(caller))).map(modelOf));
  }

  @ResolveField(() => [InvitationModel], { description: 'Those still usable. For an owner only.' })
  async invitations(squad: WithCaller<SquadView>): Promise<InvitationModel[]> {
    const open = await this.queries.execute(new ListInvitations(squad.caller));
    return open.map((invitation) => invitationModel(squad, invitation));
  }

  @ResolveField(() => [DamageModel], { description: 'Of all its campaigns, even one of which nothing can be read.' })
  damage({ caller }: WithCaller<object>): Promise<Damage[]> {
    return this.queries.execute(new ListDamage(caller));
  }

  @ResolveField(() => CampaignModel, {
    description: 'Under `squadChanged`, it also follows what the squad changes, such as its box and medals.',
  })
  campaign(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args('id', { type: () => ID }) id: string,
  ): Promise<WithCaller<Campaign>> {
    return this.campaignLookup.campaign(caller, id);
  }

  @ResolveField(() => CampaignConnection, { description: 'Newest first.' })
  campaigns(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args() args: CampaignsArgs,
  ): Promise<Connection<WithCaller<Campaign>>> {
    const { archived = null, discarded = false, finished = null, fork = null, imported = null } = args;
    const filter = { archived, discarded, finished, fork, imported };
    return connection(
      args,
      (page) => this.queries.execute(new ListCampaigns(caller, filter, page)),
      (campaign) => ({ ...campaign, caller }),
    );
  }
}
