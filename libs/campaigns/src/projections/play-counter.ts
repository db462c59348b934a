import { Games, type FoldedState, type Game, type GameEvent, type SpanEntry } from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import type { TreeNode } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { CountedPlay } from '../breakdown/counted-play';
import type { Campaign } from '../campaign';
import { playedAt } from '../play-details';
import { MomentRows } from './moment-rows';
import { IMPORTED_PLAY, PlayDetailsRows } from './play-details-rows';
import { StateLoader } from './state-loader';

type Entry = SpanEntry | { readonly type: 'result'; readonly span: number };
type Logged = Pick<CountedPlay, 'ended' | 'turns' | 'counts'> & { readonly first: number | undefined };

const TABLES = `
  CREATE TABLE span_entries (
    campaign TEXT, span INTEGER, number INTEGER, depth INTEGER, entries TEXT, PRIMARY KEY (campaign, span, number)
  ) WITHOUT ROWID`;

/** Keeps what each moment of any branch adds to a span's statistics, and counts a span along the head's line. */
@Injectable()
export class PlayCounter {
  private readonly insert = this.readModel.prepare<[string, number, number, number, string]>(
    'INSERT INTO span_entries VALUES (?, ?, ?, ?, ?)',
  );
  private readonly select = this.readModel.prepare<[string, number, number], { number: number; entries: string }>(`
    SELECT m.number, entries FROM lines l CROSS JOIN span_entries m
    ON m.campaign = l.campaign AND m.number BETWEEN l.first AND l.last
    WHERE l.campaign = ? AND m.span = ? AND m.depth <= ? ORDER BY m.depth`);

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly details: PlayDetailsRows,
  ) {
    readModel.define(TABLES);
  }

  add(campaign: string, game: Game, moment: TreeNode & { events: readonly GameEvent[] }, before: FoldedState): void {
    const events = moment.events.filter((event) => !game.isSecret(event));
    const entries: Entry[] = game.statistics.entriesOf(events, before.state);
    for (const event of events)
      if (game.history.kinds[event.type] === 'result') entries.push({ type: 'result', span: game.spanOf(event) });
    for (const span of new Set(entries.map((entry) => entry.span))) {
      const own = entries.filter((entry) => entry.span === span);
      this.insert.run(campaign, span, moment.number, moment.depth, JSON.stringify(own));
    }
  }

  /** Undefined for a span that has not begun, or of which nothing was logged. */
  count(campaign: Campaign, span: number): CountedPlay | undefined {
    const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, campaign.head)];
    const facts = game.statistics.factsOf(folded.state, span);
    if (!facts) return undefined;
    const { first, ended, turns, counts } = this.logged(campaign, span);
    if (first === undefined) return undefined;
    const play = this.details.playOf(campaign, folded, span);
    const { details, describedAt } = this.details.asDescribed(campaign, play);
    const imported = !!campaign.imported && play === IMPORTED_PLAY;
    // Ruling: the terrains of an imported operation share its length evenly. Of one that was lost, their number is unknown.
    const isShared = imported && facts.operation !== undefined;
    const minutes = isShared && facts.result !== 'won' ? null : details.minutes;
    const sharing = isShared ? Object.keys(folded.challengeState.openedAt).length : 1;
    return {
      ...facts,
      campaign: campaign.id,
      span,
      ended: facts.result === 'in-play' ? null : ended,
      at:
        imported && !details.date ? null : playedAt(this.moments.header(campaign.id, ended ?? first).at, details.date),
      minutes: minutes && Math.round(minutes / sharing),
      people: details.people.map(({ name, character }) => ({
        name,
        character: facts.characters.includes(character ?? '') ? character : null,
      })),
      describedAt,
      turns: facts.turnsUnknown ? [] : turns,
      counts,
    };
  }

  private logged({ id, head }: Campaign, span: number): Logged {
    const rows = this.select.all(id, span, this.moments.header(id, head).depth);
    const counts: CountedPlay['counts'][number][] = [];
    const turns = new Set<number>();
    let ended: number | null = null;
    for (const { number: moment, entries } of rows) {
      for (const entry of parseStoredJson<Entry[]>(entries)) {
        if ('turn' in entry && entry.turn !== null) turns.add(entry.turn);
        if (entry.type === 'result') ended ??= moment;
        if (entry.type === 'count') counts.push({ ...entry, moment });
        if (entry.type !== 'struck') continue;
        const slip = counts.findLastIndex(
          ({ measure, character }) => measure === entry.measure && character === (entry.character ?? character),
        );
        if (slip >= 0) counts.splice(slip, 1);
      }
    }
    return { first: rows[0]?.number, ended, turns: [...turns], counts };
  }
}
