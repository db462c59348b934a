import { Failure } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { callerDeviceId, type Caller } from '../access/access';
import { evolveSquad } from '../evolve-squad';
import { Host } from '../home/host';
import { say } from '../locales/say';
import type { Squad, SquadEvent } from '../squad';
import { memberOf } from './member-ids';

/** Keeps a squad from losing its last way in as an owner. */
@Injectable()
export class LockOutCheck {
  constructor(private readonly host: Host) {}

  /** Gives the event back, unless it would lock the owners out. On a phone, no other device and no link can get in. */
  unlessLockedOut(squad: Squad, event: SquadEvent, caller: Caller): SquadEvent {
    const after = evolveSquad(squad, event, new Date());
    const isServer = this.host.kind === 'server';
    const ways = isServer
      ? [
          ...after.devices.filter(({ script }) => !script),
          ...after.invitations.filter(({ kind }) => kind === 'recovery'),
        ]
      : after.devices.filter(({ id }) => id === callerDeviceId(caller));
    if (ways.some(({ member }) => memberOf(after, member)?.role === 'owner')) return event;
    throw new Failure('BAD_USER_INPUT', say(isServer ? 'member.last-owner' : 'member.only-device'));
  }
}
