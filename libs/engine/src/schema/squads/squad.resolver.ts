import { ListCampaigns, ListDamage, type Campaign, type Damage } from '@debrief/campaigns';
import { ListInvitations, type Caller, type Member, type SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, ArgsType, ID, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { connection, PageArgs, type Connection } from '../../graphql/connection';
import { Nullable } from '../../graphql/fields';
import { CampaignConnection, DamageModel } from '../campaigns/campaign.model';
import { invitationModel, SquadLookup } from './squad-lookup';
import { InvitationModel, MemberModel, SquadModel } from './squad.model';

@ArgsType()
class CampaignsArgs extends PageArgs {
  @Nullable(() => Boolean, 'Without it, archived or not.') archived?: boolean | null;
  @Nullable(() => Boolean, 'Without it, those that are not discarded. With null, all.') discarded?: boolean | null;
  @Nullable(() => Boolean, 'Without it, forks or not.') fork?: boolean | null;
  @Nullable(() => Boolean, 'Without it, from a play log or not.') imported?: boolean | null;
}

@Resolver(() => SquadModel)
export class SquadResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly lookup: SquadLookup,
  ) {}

  @Query(() => SquadModel)
  squad(@Authenticated() caller: Caller, @Args('id', { type: () => ID }) id: string): Promise<WithCaller<SquadView>> {
    return this.lookup.squad(caller, id);
  }

  @ResolveField(() => MemberModel)
  me({ caller }: WithCaller<SquadView>): Promise<WithCaller<Member>> {
    return this.lookup.member(caller, caller.member);
  }

  @ResolveField(() => [MemberModel])
  members({ caller, members }: WithCaller<SquadView>): WithCaller<Member>[] {
    return members.map((member) => ({ ...member, caller }));
  }

  @ResolveField(() => [InvitationModel], { description: 'Those still usable. For the owner only.' })
  async invitations({ caller }: WithCaller<SquadView>): Promise<InvitationModel[]> {
    return (await this.queries.execute(new ListInvitations(caller))).map(invitationModel);
  }

  @ResolveField(() => [DamageModel], { description: 'Of all its campaigns, even one of which nothing can be read.' })
  damage({ caller }: WithCaller<object>): Promise<Damage[]> {
    return this.queries.execute(new ListDamage(caller));
  }

  @ResolveField(() => CampaignConnection, { description: 'Newest first.' })
  campaigns(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args() args: CampaignsArgs,
  ): Promise<Connection<WithCaller<Campaign>>> {
    const { archived = null, discarded = false, fork = null, imported = null } = args;
    const filter = { archived, discarded, fork, imported };
    return connection(
      args,
      (page) => this.queries.execute(new ListCampaigns(caller, filter, page)),
      (campaign) => ({ ...campaign, caller }),
    );
  }
}

@Resolver(() => MemberModel)
export class MemberResolver {
  constructor(private readonly lookup: SquadLookup) {}

  @Query(() => MemberModel, { description: 'Whom the token belongs to.' })
  me(@Authenticated() caller: Caller): Promise<WithCaller<Member>> {
    return this.lookup.member(caller, caller.member);
  }

  @ResolveField(() => SquadModel)
  squad({ caller }: WithCaller<Member>): Promise<WithCaller<SquadView>> {
    return this.lookup.squad(caller);
  }
}
