import { Journal, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { Access, type Sender } from './access/access';
import { squadStream, type Role, type Squad, type SquadEvent } from './squad';
import { SquadsProjection } from './squads.projection';

export interface SquadRequest extends Sender {
  readonly squadId: string;
}

/** Commits a member's command to the squad's stream, if their role allows it. */
@Injectable()
export class SquadWriter {
  constructor(
    private readonly access: Access,
    private readonly journal: Journal,
    private readonly squads: SquadsProjection,
  ) {}

  write(
    { caller, squadId, commandId }: SquadRequest,
    role: Role,
    request: object,
    decide: (squad: Squad, now: Date) => SquadEvent,
  ): Promise<Recorded<SquadEvent>> {
    this.access.require(caller, squadId, role);
    return this.journal.commit({
      kind: squadStream,
      id: squadId,
      squad: squadId,
      by: caller.member,
      commandId,
      request,
      decide: (now) => decide(this.squads.get(squadId), now),
    });
  }
}
