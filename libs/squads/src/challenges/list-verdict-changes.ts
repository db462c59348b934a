import type { Page, PageRequest } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../access/access';
import { VerdictLog, type ChangeFilter, type LoggedChange } from './verdict-log';

/** How one challenge's verdicts changed, across the caller's squad. */
export class ListVerdictChanges extends Query<Page<LoggedChange>> {
  constructor(
    readonly caller: Caller,
    readonly filter: ChangeFilter,
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListVerdictChanges)
export class ListVerdictChangesHandler implements IQueryHandler<ListVerdictChanges> {
  constructor(private readonly log: VerdictLog) {}

  async execute({ caller, filter, page }: ListVerdictChanges): Promise<Page<LoggedChange>> {
    return this.log.page(caller.squad, filter, page);
  }
}
