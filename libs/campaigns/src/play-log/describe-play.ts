import { Games } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotPaperSheet, type Campaign } from '../campaign';
import { say } from '../locales/say';
import { distinctPeople, type PlayDetails } from '../play-details';
import { PlayDetailsRows } from '../projections/play-details-rows';
import { StateLoader } from '../projections/state-loader';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';
import { requireNotFuture } from './play-checks';

/** What is undefined stays as it was. An archived campaign takes it too, since every imported play is one. */
export class DescribePlay extends Command<Campaign> {
  constructor(
    readonly request: CampaignRequest,
    readonly span: number,
    readonly details: Partial<PlayDetails>,
  ) {
    super();
  }
}

@CommandHandler(DescribePlay)
export class DescribePlayHandler implements ICommandHandler<DescribePlay> {
  constructor(
    private readonly writer: CampaignWriter,
    private readonly games: Games,
    private readonly states: StateLoader,
    private readonly rows: PlayDetailsRows,
  ) {}

  execute({ request, span, details: told }: DescribePlay): Promise<Campaign> {
    return this.writer.write(request, { describe: span, ...told }, (campaign, now) => {
      const { head, archived } = requireNotPaperSheet(campaign);
      const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, head)];
      if (!game.span(folded.state, span)) throw new Failure('NOT_FOUND', say('details.no-such-play', { span }));
      requireNotFuture(told.date, now);
      const cast = game.playLog.charactersOf(folded.state, span);
      for (const { character } of told.people ?? []) {
        if (character !== null && !cast.includes(character))
          throw new Failure('BAD_USER_INPUT', say('details.character', { character, count: cast.length, cast }));
      }

      const before = this.rows.of(campaign, folded, span);
      const { date = before.date, people = before.people, minutes = before.minutes, note = before.note } = told;
      const details = { date, people: distinctPeople(people), minutes, note };
      return { type: 'PlayDescribed', play: this.rows.playOf(campaign, folded, span), details, head, archived };
    });
  }
}
