import { Journal } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Access } from '../access/access';
import type { SquadRequest } from '../squad-writer';
import { homeStream, type HomeEvent } from './homes.projection';

/** With null, the squad plays here after all. */
export class MarkMoved extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly to: string | null,
  ) {
    super();
  }
}

@CommandHandler(MarkMoved)
export class MarkMovedHandler implements ICommandHandler<MarkMoved> {
  constructor(
    private readonly access: Access,
    private readonly journal: Journal,
  ) {}

  async execute({ request: { caller, squadId: squad, commandId }, to }: MarkMoved): Promise<void> {
    this.access.require(caller, squad, 'owner');
    const decide = (): HomeEvent => (to === null ? { type: 'SquadStayed', squad } : { type: 'SquadLeft', squad, to });
    await this.journal.commit({
      kind: homeStream,
      id: squad,
      squad,
      by: caller.member,
      commandId,
      request: to,
      decide,
    });
  }
}
