import { Directory, Failure } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { say } from '../locales/say';
import { squadStream, type Role } from '../squad';

/** Whoever sent a request, as their token shows. */
export interface Caller {
  readonly squad: string;
  readonly member: string;
  readonly role: Role;
  readonly token: string;
}

/** What every command of a member carries. */
export interface Sender {
  readonly caller: Caller;
  readonly commandId?: string | null;
}

const rank: Record<Role, number> = { viewer: 0, player: 1, owner: 2 };

export const outranks = (one: Role, other: Role): boolean => rank[one] > rank[other];

@Injectable()
export class Access {
  constructor(private readonly directory: Directory) {}

  /** Throws unless the caller belongs to the squad, in this role or a higher one. */
  require(caller: Caller, squad: string, role: Role): void {
    if (caller.squad !== squad) {
      if (!this.directory.squadOf('stream', squadStream.streamOf(squad)))
        throw new Failure('NOT_FOUND', say('squad.unknown'));
      throw new Failure('FORBIDDEN', say('access.other-squad'));
    }
    if (outranks(role, caller.role)) {
      throw new Failure('FORBIDDEN', say(role === 'owner' ? 'access.owner-only' : 'access.players-only'));
    }
  }
}
