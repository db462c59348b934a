import {
  AcceptAsMember,
  AcceptInvitation,
  CheckInvitation,
  CreateSquad,
  CreateToken,
  Invite,
  MarkMoved,
  RenameSquad,
  RevokeInvitation,
  type Caller,
  type Role,
} from '@debrief/squads';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, ArgsType, Field, ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import { CreateDemoSquad } from '../../demo/create-demo-squad';
import { Authenticated, CreatesSquad, Public, TakesCode } from '../../graphql/authentication';
import { Nullable } from '../../graphql/fields';
import { CommandArgs, IsName, IsNote, SquadCommandArgs } from '../../graphql/validation';
import { Ports } from '../../ports';
import { MemberArgs } from './member.resolver';
import { invitationModel, SquadLookup } from './squad-lookup';
import { AccessModel, InvitationLinkModel, RoleEnum, SquadModel } from './squad.model';

const NO_TOKEN = 'Needs no token. A `commandId` here must be random and at least 20 characters long.';
const CODE = 'A link’s `code`, or its `shortCode`.';
const DEVICE_NAME = 'What the member’s list of devices calls this one.';

@ArgsType()
class CreateSquadArgs extends CommandArgs {
  @Field() @IsName() name!: string;
  @Nullable(() => String) @IsName() ownerName?: string | null;
  @Nullable(() => String, DEVICE_NAME) @IsName() deviceName?: string | null;
}

@ArgsType()
class RenameSquadArgs extends SquadCommandArgs {
  @Field() @IsName() name!: string;
}

@ArgsType()
class MarkMovedArgs extends SquadCommandArgs {
  @Nullable(() => String, 'An address, or words such as “my phone”. Null: it plays here after all.')
  @IsNote()
  to?: string | null;
}

@ArgsType()
class InviteArgs extends SquadCommandArgs {
  @Field(() => RoleEnum, { description: 'PLAYER or VIEWER.' }) role!: Role;
}

@ArgsType()
class CreateTokenArgs extends SquadCommandArgs {
  @Field() @IsName() name!: string;
  @Field(() => RoleEnum, { defaultValue: 'viewer', description: 'At most the caller’s own.' }) role!: Role;
}

@ArgsType()
class InvitationCodeArgs extends CommandArgs {
  @Field({ description: CODE }) code!: string;
}

@ArgsType()
class AcceptInvitationArgs extends InvitationCodeArgs {
  @Nullable(() => String, 'Required, except with a device link.') @IsName() name?: string | null;
  @Nullable(() => String, DEVICE_NAME) @IsName() deviceName?: string | null;
}

@ArgsType()
class RevokeInvitationArgs extends SquadCommandArgs {
  @Field(() => ID) invitationId!: string;
}

@Resolver()
export class MembershipResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly lookup: SquadLookup,
    private readonly ports: Ports,
  ) {}

  @Public()
  @CreatesSquad()
  @Mutation(() => AccessModel, { description: NO_TOKEN })
  async createSquad(@Args() args: CreateSquadArgs): Promise<AccessModel> {
    return this.lookup.access(await this.commands.execute(new CreateSquad(args)));
  }

  @Public()
  @CreatesSquad()
  @Mutation(() => AccessModel, { description: `A squad that has played the example campaigns. ${NO_TOKEN}` })
  async createDemoSquad(@Args() { commandId }: CommandArgs): Promise<AccessModel> {
    return this.lookup.access(await this.commands.execute(new CreateDemoSquad(commandId)));
  }

  @Public()
  @TakesCode()
  @Query(() => Boolean, {
    description: 'Needs no token. True, or the error that `acceptInvitation` gives for a wrong or closed code.',
  })
  checkInvitation(@Args('code', { description: CODE }) code: string): Promise<boolean> {
    return this.queries.execute(new CheckInvitation(code));
  }

  @Public()
  @TakesCode()
  @Mutation(() => AccessModel, { description: NO_TOKEN })
  async acceptInvitation(@Args() args: AcceptInvitationArgs): Promise<AccessModel> {
    return this.lookup.access(await this.commands.execute(new AcceptInvitation(args)));
  }

  @TakesCode()
  @Mutation(() => Boolean, {
    description:
      'For a member who opens an invitation: they stay who they are, and a viewer invited to play becomes a player. False if the code is another squad’s or signs in as another member, and so is for `acceptInvitation`.',
  })
  acceptInvitationAsMember(
    @Authenticated() caller: Caller,
    @Args() { code, commandId }: InvitationCodeArgs,
  ): Promise<boolean> {
    return this.commands.execute(new AcceptAsMember({ caller, commandId }, code));
  }

  @Mutation(() => SquadModel, { description: 'For an owner only.' })
  renameSquad(@Authenticated() caller: Caller, @Args() { name, ...request }: RenameSquadArgs): Promise<SquadModel> {
    return this.lookup.execute(caller, new RenameSquad({ ...request, caller }, name));
  }

  @Mutation(() => InvitationLinkModel, { description: 'Serves any number of people for 7 days. For an owner only.' })
  invite(@Authenticated() caller: Caller, @Args() { role, ...request }: InviteArgs): Promise<InvitationLinkModel> {
    return this.link(new Invite({ ...request, caller }, role));
  }

  @Mutation(() => InvitationLinkModel, { description: 'A link that signs one more device in as the caller.' })
  inviteDevice(
    @Authenticated() caller: Caller,
    @Args() { ...request }: SquadCommandArgs,
  ): Promise<InvitationLinkModel> {
    return this.link(new Invite({ ...request, caller }, 'own-device'));
  }

  @Mutation(() => InvitationLinkModel, {
    description:
      'A link that signs one device in as that member. Everyone gets a notice, and the device sees no card that was dealt before. For an owner only.',
  })
  inviteMember(
    @Authenticated() caller: Caller,
    @Args() { memberId, ...request }: MemberArgs,
  ): Promise<InvitationLinkModel> {
    return this.link(new Invite({ ...request, caller }, { member: memberId }));
  }

  @Mutation(() => InvitationLinkModel, {
    description: 'A link to keep, which signs in as the caller any number of times. It replaces their former one.',
  })
  createRecoveryLink(
    @Authenticated() caller: Caller,
    @Args() { ...request }: SquadCommandArgs,
  ): Promise<InvitationLinkModel> {
    return this.link(new Invite({ ...request, caller }, 'recovery'));
  }

  @Mutation(() => AccessModel, {
    description:
      'A token for a script. It is listed among the caller’s `devices`, and `signOutDevice` revokes it. As a VIEWER it writes nothing and sees no hidden card.',
  })
  async createToken(
    @Authenticated() caller: Caller,
    @Args() { name, role, ...request }: CreateTokenArgs,
  ): Promise<AccessModel> {
    return this.lookup.access(await this.commands.execute(new CreateToken({ ...request, caller }, name, role)));
  }

  @Mutation(() => SquadModel, { description: 'For an owner only.' })
  revokeInvitation(
    @Authenticated() caller: Caller,
    @Args() { invitationId, ...request }: RevokeInvitationArgs,
  ): Promise<SquadModel> {
    return this.lookup.execute(caller, new RevokeInvitation({ ...request, caller }, invitationId));
  }

  private async link(invite: Invite): Promise<InvitationLinkModel> {
    const { invitation, ...codes } = await this.commands.execute(invite);
    const squad = await this.lookup.squad(invite.request.caller);
    const origins = this.ports.origins?.() ?? { lanOrigin: null, publicOrigin: null };
    return { ...codes, invitation: invitationModel(squad, invitation), ...origins };
  }

  @Mutation(() => SquadModel, { description: 'Tells the members where the squad went, and stops play here.' })
  markSquadMoved(@Authenticated() caller: Caller, @Args() { to, ...request }: MarkMovedArgs): Promise<SquadModel> {
    return this.lookup.execute(caller, new MarkMoved({ caller, ...request }, to ?? null));
  }
}
