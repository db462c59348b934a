import { Failure } from '@debrief/journal';
import {
  ChangeRole,
  ForgetPerson,
  GetMemberAccess,
  MergeMembers,
  RenameMember,
  RevokeMember,
  SignOutDevice,
  type Caller,
  type Role,
  type SquadView,
} from '@debrief/squads';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, ArgsType, Field, ID, Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { Nullable } from '../../graphql/fields';
import { IsName, SquadCommandArgs } from '../../graphql/validation';
import { say } from '../../locales/say';
import { SquadLookup } from './squad-lookup';
import { DeviceModel, MemberModel, RoleEnum, SquadModel } from './squad.model';

const SELF_OR_OWNER = 'For that member or an owner.';

@ArgsType()
export class MemberArgs extends SquadCommandArgs {
  @Field(() => ID) memberId!: string;
}

@ArgsType()
class RenameMemberArgs extends MemberArgs {
  @Field() @IsName() name!: string;
}

@ArgsType()
class ChangeRoleArgs extends MemberArgs {
  @Field(() => RoleEnum) role!: Role;
}

@ArgsType()
class MergeMembersArgs extends MemberArgs {
  @Field(() => ID, { description: 'The member whose id and name stay.' }) intoId!: string;
}

@ArgsType()
class ForgetPersonArgs extends SquadCommandArgs {
  @Nullable(() => ID, 'A member, who is removed too.') memberId?: string | null;
  @Nullable(() => String, 'One of the squad’s `guests`.') @IsName() name?: string | null;
}

@ArgsType()
class SignOutDeviceArgs extends SquadCommandArgs {
  @Field(() => ID) deviceId!: string;
}

@Resolver(() => MemberModel)
export class MemberResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly lookup: SquadLookup,
  ) {}

  @Query(() => MemberModel, { description: 'Whom the token belongs to.' })
  me(@Authenticated() caller: Caller): Promise<WithCaller<MemberModel>> {
    return this.lookup.member(caller, caller.member);
  }

  @ResolveField(() => SquadModel)
  squad({ caller }: WithCaller<MemberModel>): Promise<WithCaller<SquadView>> {
    return this.lookup.squad(caller);
  }

  @ResolveField(() => [DeviceModel], { description: `Those that are signed in, oldest first. ${SELF_OR_OWNER}` })
  async devices({ caller, id }: WithCaller<MemberModel>): Promise<readonly DeviceModel[]> {
    return (await this.queries.execute(new GetMemberAccess(caller, id))).devices;
  }

  @ResolveField(() => Boolean, { description: SELF_OR_OWNER })
  async hasRecoveryLink({ caller, id }: WithCaller<MemberModel>): Promise<boolean> {
    return (await this.queries.execute(new GetMemberAccess(caller, id))).hasRecoveryLink;
  }

  @Mutation(() => SquadModel, { description: `The plays that name the member follow. ${SELF_OR_OWNER}` })
  renameMember(
    @Authenticated() caller: Caller,
    @Args() { memberId, name, ...request }: RenameMemberArgs,
  ): Promise<SquadModel> {
    return this.lookup.execute(caller, new RenameMember({ ...request, caller }, memberId, name));
  }

  @Mutation(() => SquadModel, { description: 'A squad may have several owners, and keeps one. For an owner only.' })
  changeRole(
    @Authenticated() caller: Caller,
    @Args() { memberId, role, ...request }: ChangeRoleArgs,
  ): Promise<SquadModel> {
    return this.lookup.execute(caller, new ChangeRole({ ...request, caller }, memberId, role));
  }

  @Mutation(() => SquadModel, { description: 'Makes the member an owner, and the caller a player. For an owner only.' })
  handOverSquad(@Authenticated() caller: Caller, @Args() { memberId, ...request }: MemberArgs): Promise<SquadModel> {
    return this.lookup.execute(caller, new ChangeRole({ ...request, caller }, memberId, 'hand-over'));
  }

  @Mutation(() => SquadModel, {
    description:
      'Makes one member of two, with the devices, seats and moments of both and the higher role. For an owner only.',
  })
  mergeMembers(
    @Authenticated() caller: Caller,
    @Args() { memberId, intoId, ...request }: MergeMembersArgs,
  ): Promise<SquadModel> {
    return this.lookup.execute(caller, new MergeMembers({ ...request, caller }, memberId, intoId));
  }

  @Mutation(() => SquadModel, {
    description: 'Ends all the member’s tokens, and closes the invitation that let them in. For an owner only.',
  })
  revokeMember(@Authenticated() caller: Caller, @Args() { memberId, ...request }: MemberArgs): Promise<SquadModel> {
    return this.lookup.execute(caller, new RevokeMember({ ...request, caller }, memberId));
  }

  @Mutation(() => SquadModel, {
    description: 'Takes a name out of every answer and report. The stored log keeps it. For an owner only.',
  })
  forgetPerson(
    @Authenticated() caller: Caller,
    @Args() { memberId, name, ...request }: ForgetPersonArgs,
  ): Promise<SquadModel> {
    const person = memberId == null ? name != null && { name } : name == null && { member: memberId };
    if (!person) throw new Failure('BAD_USER_INPUT', say('input.person'));
    return this.lookup.execute(caller, new ForgetPerson({ ...request, caller }, person));
  }

  @Mutation(() => Boolean, {
    description: `Ends one token. Unless that is the caller’s, the links and tokens made with it close too. ${SELF_OR_OWNER}`,
  })
  async signOutDevice(
    @Authenticated() caller: Caller,
    @Args() { deviceId, ...request }: SignOutDeviceArgs,
  ): Promise<boolean> {
    await this.commands.execute(new SignOutDevice({ ...request, caller }, deviceId));
    return true;
  }
}
