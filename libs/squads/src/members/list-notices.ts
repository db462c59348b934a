import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { callerDeviceId, type Caller } from '../access/access';
import type { Notice } from '../squad';
import { SquadsProjection } from '../squads.projection';
import { isSameMember } from './member-ids';

const TOLD_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** The recent ones, oldest first: all that concern the caller, and others since their device was signed in. */
export class ListNotices extends Query<Notice[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListNotices)
export class ListNoticesHandler implements IQueryHandler<ListNotices> {
  constructor(private readonly squads: SquadsProjection) {}

  async execute({ caller }: ListNotices): Promise<Notice[]> {
    const [squad, device] = [this.squads.get(caller.squad), callerDeviceId(caller)];
    const signedInAt = squad.devices.find(({ id }) => id === device)?.signedInAt ?? '';
    return squad.notices
      .filter(({ at }) => Date.now() - Date.parse(at) < TOLD_FOR_MS)
      .filter(
        ({ member, at }) =>
          member !== caller.member && (at >= signedInAt || isSameMember(squad, member, caller.member)),
      );
  }
}
