import { Journal, type Commit, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { Access, type Sender } from './access/access';
import { HomesProjection } from './home/homes.projection';
import { memberOf } from './members/member-ids';
import { lowerRole, squadStream, type Role, type Squad, type SquadEvent } from './squad';
import { SquadsProjection } from './squads.projection';

export interface SquadRequest extends Sender {
  readonly squadId: string;
}

/** Commits commands to a squad's stream. */
@Injectable()
export class SquadWriter {
  constructor(
    private readonly access: Access,
    private readonly journal: Journal,
    private readonly squads: SquadsProjection,
    private readonly homes: HomesProjection,
  ) {}

  /** For a member's command. It checks their role as it decides, so that one who gave up a role can still resend. */
  write(
    { caller, squadId, commandId }: SquadRequest,
    role: Role,
    request: object,
    decide: (squad: Squad, now: Date) => SquadEvent,
  ): Promise<Recorded<SquadEvent>> {
    this.access.require(caller, squadId, 'viewer');
    return this.append(squadId, { by: caller.member, commandId, request }, (now) => {
      const squad = this.squads.get(squadId);
      const held = memberOf(squad, caller.member)?.role ?? caller.role;
      // What any member may write is their name, devices and links, by which a script could raise its own role.
      const needed = caller.isScript && role === 'viewer' ? 'owner' : role;
      this.access.require({ ...caller, role: caller.isScript ? lowerRole(caller.role, held) : held }, squadId, needed);
      this.homes.requireAtHome(squadId);
      return decide(squad, now);
    });
  }

  /** For a command that is sent without a token. */
  append(
    squad: string,
    sent: Pick<Commit<SquadEvent>, 'by' | 'commandId' | 'request'>,
    decide: (now: Date) => SquadEvent,
  ): Promise<Recorded<SquadEvent>> {
    return this.journal.commit({ kind: squadStream, id: squad, squad, ...sent, decide });
  }
}
