import type { Game, GameTypes } from '@debrief/game';
import { unlessRefused } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { Boxes } from './boxes';

export class EditBox<T extends GameTypes = GameTypes> extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly game: Game<T>,
    readonly entry: T['boxEntry'],
  ) {
    super();
  }
}

@CommandHandler(EditBox)
export class EditBoxHandler implements ICommandHandler<EditBox> {
  constructor(
    private readonly writer: SquadWriter,
    private readonly boxes: Boxes,
  ) {}

  async execute({ request, game, entry }: EditBox): Promise<void> {
    await this.writer.write(request, 'player', { editBox: [game.id, entry] }, (squad) => {
      const { events } = unlessRefused(game.box.decide(this.boxes.of(squad.id, game).box, entry));
      return { type: 'BoxEdited', game: game.id, events };
    });
  }
}
