import { memberIdOf } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Access, callerDeviceId, type Caller } from '../access/access';
import { say } from '../locales/say';
import { lowerRole, type Device, type Role } from '../squad';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { SquadsProjection } from '../squads.projection';
import { LockOutCheck } from './lock-out';
import { memberOf } from './member-ids';

/** A member's ways into the squad. */
export interface MemberAccess {
  readonly devices: readonly (Device & { readonly current: boolean; readonly role: Role })[];
  readonly hasRecoveryLink: boolean;
}

export class GetMemberAccess extends Query<MemberAccess> {
  constructor(
    readonly caller: Caller,
    readonly member: string,
  ) {
    super();
  }
}

@QueryHandler(GetMemberAccess)
export class GetMemberAccessHandler implements IQueryHandler<GetMemberAccess> {
  constructor(
    private readonly access: Access,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ caller, member }: GetMemberAccess): Promise<MemberAccess> {
    const [squad, current] = [this.squads.get(caller.squad), callerDeviceId(caller)];
    this.access.requireSelfOrOwner(caller, squad, member);
    const isTheirs = (way: { member: string | null }): boolean =>
      !!way.member && memberIdOf(squad, way.member) === member;
    const role = memberOf(squad, member)?.role ?? 'viewer';
    return {
      devices: squad.devices.filter(isTheirs).map((device) => ({
        ...device,
        current: device.id === current,
        role: lowerRole(device.script?.role ?? role, role),
      })),
      hasRecoveryLink: squad.invitations.some((link) => link.kind === 'recovery' && isTheirs(link)),
    };
  }
}

export class SignOutDevice extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly device: string,
  ) {
    super();
  }
}

@CommandHandler(SignOutDevice)
export class SignOutDeviceHandler implements ICommandHandler<SignOutDevice> {
  constructor(
    private readonly access: Access,
    private readonly writer: SquadWriter,
    private readonly lockOut: LockOutCheck,
  ) {}

  async execute({ request, device }: SignOutDevice): Promise<void> {
    const { caller } = request;
    await this.writer.write(request, 'viewer', { signOut: device }, (squad) => {
      const found = squad.devices.find(({ id }) => id === device);
      if (!found) throw new Failure('NOT_FOUND', say('device.unknown'));
      this.access.requireSelfOrOwner(caller, squad, found.member);
      // Whoever has a lost phone could have made a link or a token with it, to come back by.
      const closesLinks = device !== callerDeviceId(caller);
      return this.lockOut.unlessLockedOut(squad, { type: 'DeviceSignedOut', device, closesLinks }, caller);
    });
  }
}
