import { memberIdOf, type Game, type GameTypes, type SquadContext } from '@debrief/game';
import {
  Authenticate,
  GetSquad,
  GetSquadContext,
  memberOf,
  type Caller,
  type Invitation,
  type Member,
  type SquadView,
} from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import type { WithCaller } from '../../graphql/authentication';
import { say } from '../../locales/say';
import type { AccessModel, InvitationModel, MemberModel } from './squad.model';

@Injectable()
export class SquadLookup {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  /** Runs a command, and gives the squad that it left. */
  async execute(caller: Caller, command: Command<unknown>): Promise<WithCaller<SquadView>> {
    await this.commands.execute(command);
    return this.squad(caller);
  }

  async squad(caller: Caller, id = caller.squad): Promise<WithCaller<SquadView>> {
    return { ...(await this.queries.execute(new GetSquad(caller, id))), caller };
  }

  async member(caller: Caller, id: string | null): Promise<WithCaller<MemberModel>> {
    const member = memberOf(await this.squad(caller), id);
    if (!member) throw new Error(`Squad ${caller.squad} has no member ${String(id)}.`);
    return memberModel(member, caller);
  }

  context<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    squadId = caller.squad,
    asOf?: Date | null,
  ): Promise<SquadContext<T>> {
    return this.queries.execute(new GetSquadContext(caller, squadId, game, asOf));
  }

  async access(token: string): Promise<AccessModel> {
    const caller = await this.queries.execute(new Authenticate(token));
    return { token, squad: await this.squad(caller), member: await this.member(caller, caller.member) };
  }
}

export function memberModel(member: Member, caller: Caller): WithCaller<MemberModel> {
  return { ...member, name: member.forgotten ? say('member.forgotten') : member.name, caller };
}

export function invitationModel(squad: SquadView, { id, role, member, kind, expiresAt }: Invitation): InvitationModel {
  const memberId = member && memberIdOf(squad, member);
  return { id, role, forDevice: member !== null, memberId, forRecovery: kind === 'recovery', expiresAt };
}
