import { Failure, Journal, Projector } from '@debrief/journal';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { Access } from '../access/access';
import { Authenticate } from '../access/authenticate';
import { hashSecret } from '../ids-and-tokens';
import { say } from '../locales/say';
import { SquadsProjection } from '../squads.projection';

/** It has a token in place of a caller, since the sender of a resend is no longer a member of anything. */
export interface DeletionRequest {
  readonly token: string | undefined;
  readonly squadId: string;
  readonly name: string;
  readonly commandId?: string | null;
}

/** A squad that has moved away can be deleted too. */
export class DeleteSquad extends Command<void> {
  constructor(readonly request: DeletionRequest) {
    super();
  }
}

@CommandHandler(DeleteSquad)
export class DeleteSquadHandler implements ICommandHandler<DeleteSquad> {
  constructor(
    private readonly queries: QueryBus,
    private readonly access: Access,
    private readonly projector: Projector,
    private readonly journal: Journal,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ request }: DeleteSquad): Promise<void> {
    const { token, squadId, commandId } = request;
    const command = token && commandId != null ? hashSecret(`deletion ${token} ${commandId}`) : undefined;
    // A first sending may succeed while this one is checked, so the refusal is held back.
    const [checked] = await Promise.allSettled([this.check(request)]);
    if (command && this.projector.directory.squadOf('deletion', command) === squadId) return;
    if (checked.status === 'rejected') throw checked.reason;
    await this.journal.deleteSquad(squadId, command);
  }

  private async check({ token, squadId, name }: DeletionRequest): Promise<void> {
    this.access.require(await this.queries.execute(new Authenticate(token)), squadId, 'owner');
    if (name.trim().normalize() !== this.squads.get(squadId).name.normalize())
      throw new Failure('BAD_USER_INPUT', say('squad.other-name'));
  }
}
