import { Directory, Failure } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { deviceIdOf, hashSecret } from '../ids-and-tokens';
import { say } from '../locales/say';
import { isSameMember } from '../members/member-ids';
import { outranks, squadStream, type Role, type Squad } from '../squad';

/** Whoever sent a request, as their token shows. */
export interface Caller {
  readonly squad: string;
  /** The id under which the device plays, which may be an alias. `memberOf` gives the member. */
  readonly member: string;
  readonly role: Role;
  readonly token: string;
  /** The token was made for a script, and `role` may be lower than the member's. */
  readonly isScript?: true;
}

export const callerDeviceId = ({ token }: Caller): string => deviceIdOf(hashSecret(token));

/** What every command of a member carries. */
export interface Sender {
  readonly caller: Caller;
  readonly commandId?: string | null;
}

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
      if (caller.isScript) throw new Failure('FORBIDDEN', say('token.role-too-low'));
      throw new Failure('FORBIDDEN', say(role === 'owner' ? 'access.owner-only' : 'access.players-only'));
    }
  }

  /** For what members may do to themselves, and an owner to anyone. */
  requireSelfOrOwner(caller: Caller, squad: Squad, member: string): void {
    if (!isSameMember(squad, member, caller.member)) this.require(caller, squad.id, 'owner');
  }
}
