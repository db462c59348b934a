import type { SquadContext, Game, GameTypes } from '@debrief/game';
import { Injectable } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Access, type Caller } from './access/access';
import { Boxes } from './box/boxes';
import { CompletionsProjection } from './challenges/completions.projection';
import { VerdictLog } from './challenges/verdict-log';
import { SquadsProjection } from './squads.projection';

/** A squad's box and progress in one game: what its rules and its medal track are worked out from. */
@Injectable()
export class SquadContextLoader {
  constructor(
    private readonly squads: SquadsProjection,
    private readonly boxes: Boxes,
    private readonly completions: CompletionsProjection,
    private readonly verdicts: VerdictLog,
  ) {}

  /** With `asOf`, the progress is that of an earlier time. The box and the way of counting are today's. */
  of<T extends GameTypes>(
    squad: string,
    game: Game<T>,
    asOf?: Date | null,
  ): SquadContext<T> & { readonly edition: number } {
    const { provenOnly } = this.squads.get(squad);
    const progress = asOf
      ? this.verdicts.progressAt(squad, game.id, asOf, provenOnly)
      : this.completions.progress(squad, game.id, provenOnly);
    const { box, edition } = this.boxes.of(squad, game);
    return { box, edition, progress, provenOnly, removed: this.removed(squad) };
  }

  /** The ids of the members removed so far, or `before` a time. */
  removed(squad: string, before?: string): string[] {
    const { members } = this.squads.get(squad);
    return members.flatMap(({ id, revokedAt }) => (revokedAt && (!before || revokedAt <= before) ? id : []));
  }
}

export class GetSquadContext<T extends GameTypes = GameTypes> extends Query<SquadContext<T>> {
  constructor(
    readonly caller: Caller,
    readonly squadId: string,
    readonly game: Game<T>,
    readonly asOf?: Date | null,
  ) {
    super();
  }
}

@QueryHandler(GetSquadContext)
export class GetSquadContextHandler implements IQueryHandler<GetSquadContext> {
  constructor(
    private readonly access: Access,
    private readonly context: SquadContextLoader,
  ) {}

  async execute({ caller, squadId, game, asOf }: GetSquadContext): Promise<SquadContext> {
    this.access.require(caller, squadId, 'viewer');
    return this.context.of(squadId, game, asOf);
  }
}
