import type { SquadContext, Game, GameTypes, Roster } from '@debrief/game';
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
    return { box, edition, progress, provenOnly, ...this.roster(squad) };
  }

  /** As it is now, or was at a time. An empty list is left out, since certificates hold this for every moment. */
  roster(squad: string, time?: string): Roster {
    const stored = this.squads.get(squad);
    const hadHappened = ({ at }: { at: string }): boolean => !time || at <= time;
    const removed = stored.removals.filter(hadHappened).map(({ id }) => id);
    const aliases = stored.aliases.filter(hadHappened).map(({ from, to }) => ({ from, to }));
    return { ...(removed.length > 0 && { removed }), ...(aliases.length > 0 && { aliases }) };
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
