import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Access, type Caller } from '../access/access';
import { HomesProjection } from '../home/homes.projection';
import { usableInvitations, type Invitation, type Squad } from '../squad';
import { SquadsProjection } from '../squads.projection';

export type SquadView = Pick<Squad, 'id' | 'version' | 'name' | 'example' | 'provenOnly' | 'members' | 'aliases'> & {
  readonly movedTo: string | null;
};

export class GetSquad extends Query<SquadView> {
  constructor(
    readonly caller: Caller,
    readonly squadId: string,
  ) {
    super();
  }
}

@QueryHandler(GetSquad)
export class GetSquadHandler implements IQueryHandler<GetSquad> {
  constructor(
    private readonly access: Access,
    private readonly squads: SquadsProjection,
    private readonly homes: HomesProjection,
  ) {}

  async execute({ caller, squadId }: GetSquad): Promise<SquadView> {
    this.access.require(caller, squadId, 'viewer');
    const { id, version, name, example, provenOnly, members, aliases } = this.squads.get(squadId);
    return { id, version, name, example, provenOnly, members, aliases, movedTo: this.homes.of(id).movedTo };
  }
}

export class ListInvitations extends Query<Invitation[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListInvitations)
export class ListInvitationsHandler implements IQueryHandler<ListInvitations> {
  constructor(
    private readonly access: Access,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ caller }: ListInvitations): Promise<Invitation[]> {
    this.access.require(caller, caller.squad, 'owner');
    return usableInvitations(this.squads.get(caller.squad), new Date());
  }
}
