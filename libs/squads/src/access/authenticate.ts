import { seatlessAlias } from '@debrief/game';
import { Failure, Projector } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { deviceIdOf, hashSecret } from '../ids-and-tokens';
import { say } from '../locales/say';
import { memberOf } from '../members/member-ids';
import { lowerRole, type Squad } from '../squad';
import { SquadsProjection } from '../squads.projection';
import type { Caller } from './access';

export class Authenticate extends Query<Caller> {
  constructor(readonly token: string | undefined) {
    super();
  }
}

/** Catches up with the log first. That is what makes a request see earlier writes and revocations on any instance. */
@QueryHandler(Authenticate)
export class AuthenticateHandler implements IQueryHandler<Authenticate> {
  constructor(private readonly squads: SquadsProjection) {}

  async execute({ token }: Authenticate): Promise<Caller> {
    if (!token) throw new Failure('UNAUTHENTICATED', say('access.no-token'));
    const secret = await this.squads.lookUpSecret('token', token);
    if (!secret) throw new Failure('UNAUTHENTICATED', say('access.unknown-token'));
    return callerOf(this.squads.get(secret.squad), secret.subject, token);
  }
}

/** Checks a subscriber's access again, before each push. */
export class Reauthenticate extends Query<Caller> {
  constructor(readonly caller: Caller) {
    super();
  }
}

/** Need not ask the store: the log has one order, so a revocation is projected before any change that came after it. */
@QueryHandler(Reauthenticate)
export class ReauthenticateHandler implements IQueryHandler<Reauthenticate> {
  constructor(
    private readonly projector: Projector,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ caller: { squad, member, token } }: Reauthenticate): Promise<Caller> {
    await this.projector.open(squad);
    return callerOf(this.squads.get(squad), member, token);
  }
}

function callerOf(squad: Squad, memberId: string, token: string): Caller {
  const deviceId = deviceIdOf(hashSecret(token));
  const device = squad.devices.find(({ id }) => id === deviceId);
  const member = memberOf(squad, device?.member ?? memberId);
  if (!member) throw new Failure('UNAUTHENTICATED', say('access.unknown-token'));
  if (member.revoked) throw new Failure('UNAUTHENTICATED', say('access.revoked'));
  if (!device) throw new Failure('UNAUTHENTICATED', say('access.signed-out'));
  const caller = { squad: squad.id, member: device.member, role: member.role, token };
  if (!device.script) return caller;
  const { role } = device.script;
  // A read-only token may end up on a screen that the whole table sees.
  const id = role === 'viewer' ? seatlessAlias(member.id) : device.member;
  return { ...caller, member: id, role: lowerRole(role, member.role), isScript: true };
}
