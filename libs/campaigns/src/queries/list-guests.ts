import { isSameName, SquadsProjection, type Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { PlayDetailsRows } from '../projections/play-details-rows';

/** The names in the squad's plays that are no member's, in alphabetical order. */
export class ListGuests extends Query<string[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListGuests)
export class ListGuestsHandler implements IQueryHandler<ListGuests> {
  constructor(
    private readonly squads: SquadsProjection,
    private readonly details: PlayDetailsRows,
  ) {}

  async execute({ caller: { squad } }: ListGuests): Promise<string[]> {
    const { members } = this.squads.get(squad);
    const guests = this.details.names(squad).filter((guest) => !members.some(({ name }) => isSameName(name, guest)));
    return guests.sort((one, other) => one.localeCompare(other));
  }
}
