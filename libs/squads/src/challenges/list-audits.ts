import type { GameId } from '@debrief/game';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../access/access';
import { CompletionsProjection, type FiledAudit } from './completions.projection';

/** One challenge's audits, across the caller's squad. */
export class ListAudits extends Query<FiledAudit[]> {
  constructor(
    readonly caller: Caller,
    readonly game: GameId,
    readonly challenge: string,
    readonly first: number,
    readonly skip: number,
  ) {
    super();
  }
}

@QueryHandler(ListAudits)
export class ListAuditsHandler implements IQueryHandler<ListAudits> {
  constructor(private readonly completions: CompletionsProjection) {}

  async execute({ caller, game, challenge, first, skip }: ListAudits): Promise<FiledAudit[]> {
    return this.completions.audits(caller.squad, game, challenge, first, skip);
  }
}
