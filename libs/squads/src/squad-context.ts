import type { Context, Game, GameTypes } from '@debrief/game';
import { Injectable } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Access, type Caller } from './access/access';
import { CompletionsProjection } from './challenges/completions.projection';
import { SquadsProjection } from './squads.projection';

/** A squad's box and progress in one game: what its rules and its medal track are worked out from. */
@Injectable()
export class SquadContext {
  constructor(
    private readonly squads: SquadsProjection,
    private readonly completions: CompletionsProjection,
  ) {}

  of<T extends GameTypes>(squad: string, game: Game<T>): Context<T> {
    return { box: this.squads.box(squad, game), progress: this.completions.progress(squad, game.id) };
  }
}

export class GetContext<T extends GameTypes = GameTypes> extends Query<Context<T>> {
  constructor(
    readonly caller: Caller,
    readonly squadId: string,
    readonly game: Game<T>,
  ) {
    super();
  }
}

@QueryHandler(GetContext)
export class GetContextHandler implements IQueryHandler<GetContext> {
  constructor(
    private readonly access: Access,
    private readonly context: SquadContext,
  ) {}

  async execute({ caller, squadId, game }: GetContext): Promise<Context> {
    this.access.require(caller, squadId, 'viewer');
    return this.context.of(squadId, game);
  }
}
