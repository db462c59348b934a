import { Failure, Projector } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { hashSecret } from '../secrets';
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
  constructor(
    private readonly projector: Projector,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ token }: Authenticate): Promise<Caller> {
    if (!token) throw new Failure('UNAUTHENTICATED', say('access.no-token'));
    await this.projector.catchUp();
    const holder = this.squads.holder('token', hashSecret(token));
    const member = holder && this.squads.get(holder.squad).members.find(({ id }) => id === holder.subject);
    if (!holder || !member) throw new Failure('UNAUTHENTICATED', say('access.unknown-token'));
    if (member.revoked) throw new Failure('UNAUTHENTICATED', say('access.revoked'));
    return { squad: holder.squad, member: member.id, role: member.role, token };
  }
}
