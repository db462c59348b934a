import { byCloseness, isEarned, type Challenge, type GameId } from '@debrief/game';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../access/access';
import { SquadsProjection } from '../squads.projection';
import { AttemptRows, type StoredAttempt } from './attempt-rows';
import { CompletionsProjection } from './completions.projection';

/** The nearest that the caller's squad has come to a challenge. Of a challenge with boxes, to one that is still open. */
export class GetBestAttempt extends Query<StoredAttempt | undefined> {
  constructor(
    readonly caller: Caller,
    readonly game: GameId,
    readonly challenge: Challenge,
  ) {
    super();
  }
}

@QueryHandler(GetBestAttempt)
export class GetBestAttemptHandler implements IQueryHandler<GetBestAttempt> {
  constructor(
    private readonly squads: SquadsProjection,
    private readonly completions: CompletionsProjection,
    private readonly attempts: AttemptRows,
  ) {}

  async execute({ caller: { squad }, game, challenge }: GetBestAttempt): Promise<StoredAttempt | undefined> {
    const { id, grid } = challenge;
    const progress = this.completions.progress(squad, game, this.squads.get(squad).provenOnly);
    const attempts = (grid?.boxes.map((box) => box.id) ?? [null])
      .flatMap((box) => this.attempts.best(squad, game, id, box) ?? [])
      .sort(byCloseness);
    // Once it is earned a miss says nothing more, while a count still does.
    return attempts.find(({ box }) => !isEarned(progress, id, box)) ?? attempts.find(({ score }) => score);
  }
}
