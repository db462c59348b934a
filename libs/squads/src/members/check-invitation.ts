import { Failure } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { usableInvitations } from '../squad';
import { SquadsProjection } from '../squads.projection';
import { unknownCode } from './accept-invitation';

/** Fails as `AcceptInvitation` would for a wrong or closed code. */
export class CheckInvitation extends Query<true> {
  constructor(readonly code: string) {
    super();
  }
}

@QueryHandler(CheckInvitation)
export class CheckInvitationHandler implements IQueryHandler<CheckInvitation> {
  constructor(private readonly squads: SquadsProjection) {}

  async execute({ code }: CheckInvitation): Promise<true> {
    const secret = await this.squads.lookUpCode(code);
    if (!secret) throw unknownCode(code);
    const usable = usableInvitations(this.squads.get(secret.squad), new Date());
    if (!usable.some(({ id }) => id === secret.subject)) throw new Failure('NOT_FOUND', say('invitation.closed'));
    return true;
  }
}
