import { Failure, type FailureCode } from '@debrief/journal';
import { redo, rewind, undo, type TravelRefusal } from '@debrief/timeline';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotArchived, type Campaign } from '../campaign';
import { say } from '../locales/say';
import { LineRows } from '../projections/line-rows';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';

export type HeadMove = { readonly how: 'undo' | 'rewind'; readonly moment: number } | { readonly how: 'redo' };

const codes: Record<TravelRefusal, FailureCode> = {
  'no-such-moment': 'NOT_FOUND',
  'first-moment': 'BAD_USER_INPUT',
  'before-fork': 'BAD_USER_INPUT',
  'squad-moved': 'BAD_USER_INPUT',
  'not-the-head': 'CONFLICT',
  'nothing-undone': 'CONFLICT',
};

export class MoveHead extends Command<Campaign> {
  constructor(
    readonly request: CampaignRequest,
    readonly move: HeadMove,
  ) {
    super();
  }
}

@CommandHandler(MoveHead)
export class MoveHeadHandler implements ICommandHandler<MoveHead> {
  constructor(
    private readonly writer: CampaignWriter,
    private readonly lines: LineRows,
  ) {}

  execute({ request, move }: MoveHead): Promise<Campaign> {
    return this.writer.write(request, move, (campaign) => {
      const tree = this.lines.tree(requireNotArchived(campaign));
      const moved = move.how === 'redo' ? redo(tree) : { undo, rewind }[move.how](tree, move.moment);
      if (typeof moved !== 'string') return moved;
      throw new Failure(codes[moved], say(`timeline.${moved}`, 'moment' in move ? { number: move.moment } : {}));
    });
  }
}
