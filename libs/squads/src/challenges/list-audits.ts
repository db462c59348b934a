import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../access/access';
import { SquadsProjection } from '../squads.projection';
import { CompletionsProjection, type AuditFilter, type StoredAudit } from './completions.projection';

/** One challenge's audits, across the caller's squad. */
export class ListAudits extends Query<StoredAudit[]> {
  constructor(
    readonly caller: Caller,
    readonly filter: AuditFilter,
  ) {
    super();
  }
}

@QueryHandler(ListAudits)
export class ListAuditsHandler implements IQueryHandler<ListAudits> {
  constructor(
    private readonly squads: SquadsProjection,
    private readonly completions: CompletionsProjection,
  ) {}

  async execute({ caller, filter }: ListAudits): Promise<StoredAudit[]> {
    return this.completions.audits(caller.squad, filter, this.squads.get(caller.squad).provenOnly);
  }
}
