import type { LoggedPlay } from '@debrief/game';
import type { Page, PageRequest } from '@debrief/journal';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { ImportedPlayRows } from './imported-play-rows';

/** With its corrections. Undefined for a campaign that did not come from a play log. */
export class GetImportedPlay extends Query<LoggedPlay | undefined> {
  constructor(readonly campaign: Campaign) {
    super();
  }
}

@QueryHandler(GetImportedPlay)
export class GetImportedPlayHandler implements IQueryHandler<GetImportedPlay> {
  constructor(private readonly rows: ImportedPlayRows) {}

  async execute({ campaign }: GetImportedPlay): Promise<LoggedPlay | undefined> {
    return this.rows.of(campaign.id);
  }
}

/** Those of the caller's squad, in order of date. */
export class ListImportedPlays extends Query<Page<Campaign>> {
  constructor(
    readonly caller: Caller,
    readonly incomplete: boolean | null,
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListImportedPlays)
export class ListImportedPlaysHandler implements IQueryHandler<ListImportedPlays> {
  constructor(private readonly rows: ImportedPlayRows) {}

  async execute({ caller, incomplete, page }: ListImportedPlays): Promise<Page<Campaign>> {
    return this.rows.page(caller.squad, incomplete, page);
  }
}
