import type { ListedMoment, ListedPlay, Participant } from '@debrief/campaigns';
import { namesOf, type Game, type Language, type Param } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { BYTE_ORDER_MARK, csvOf, playColumns, say, type Cell } from '@debrief/play-logs';
import { memberOf, type Squad } from '@debrief/squads';
import { translate, type OwnComponents } from '../graphql/translate';

const ROWS_A_TURN = 20;
const momentColumns = [
  'campaign',
  'game',
  'moment',
  'date',
  'time',
  'player',
  'mission',
  'turn',
  'summary',
  'details',
  'id',
] as const;

type Column = (typeof playColumns)[number] | (typeof momentColumns)[number];

/** Writes a squad's history for a spreadsheet, in a reader's language and time zone. */
export class CsvWriter {
  private readonly clock: Intl.DateTimeFormat;

  constructor(
    private readonly language: Language,
    timeZone: string,
    private readonly own: OwnComponents,
  ) {
    try {
      // Swedish writes 2025-03-01 20:15:00, which every spreadsheet reads as it is meant.
      this.clock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
    } catch {
      throw new Failure('BAD_USER_INPUT', say('log.time-zone', { zone: timeZone }));
    }
  }

  plays(plays: AsyncIterable<ListedPlay>): AsyncIterable<string> {
    const list = (names: readonly Param[]): string =>
      names.map((name) => translate(name, this.language, this.own)).join(', ');
    return this.sheet(playColumns, plays, ({ game, campaign, imported, details, ...play }) => ({
      date: details.date ?? (imported ? null : this.timeOf(play.endedAt).date),
      game: game.name,
      mission: game.playLog.missionName(play.mission ?? '') ?? null,
      result: play.result && say(`log.result.${play.result}`),
      options: list(namesOf(game.playLog.options, play.options)),
      characters: list(namesOf(game.playLog.characters, play.characters)),
      players: play.players,
      names: details.people.map((person) => this.nameOf(person, game)).join(', '),
      minutes: details.minutes,
      comment: details.note,
      campaign: campaign.name,
      id: play.keys.join(' '),
    }));
  }

  moments(moments: Iterable<ListedMoment>, squad: Squad): AsyncIterable<string> {
    return this.sheet(momentColumns, moments, ({ campaign, number, ...moment }) => ({
      ...(number === 1 && campaign.imported ? { date: campaign.imported.date, time: null } : this.timeOf(moment.at)),
      campaign: moment.title,
      game: moment.game.name,
      moment: number,
      player: memberOf(squad, moment.by)?.name ?? null,
      mission: moment.spanName,
      turn: moment.turn,
      summary: moment.summary,
      details: moment.details.map((line) => translate(line, this.language, this.own)).join('\n'),
      id: `campaign:${campaign.id}`,
    }));
  }

  private nameOf({ name, character }: Participant, { playLog }: Game): string {
    const [role] = namesOf(playLog.characters, character ? [character] : []);
    return role ? `${name} (${translate(role, this.language, this.own)})` : name;
  }

  private timeOf(instant: string): { date: string; time: string } {
    const [date = '', time = ''] = this.clock.format(new Date(instant)).split(' ');
    return { date, time };
  }

  private async *sheet<Name extends Column, Item>(
    columns: readonly Name[],
    items: Iterable<Item> | AsyncIterable<Item>,
    rowOf: (item: Item) => Record<Name, Param | null>,
  ): AsyncGenerator<string> {
    const cellOf = (value: Param | null): Cell =>
      value === null || typeof value === 'number' ? value : translate(value, this.language, this.own);
    yield BYTE_ORDER_MARK + csvOf([columns.map((column: Column) => cellOf(say(`log.column.${column}`)))]);
    let rows: Cell[][] = [];
    for await (const item of items) {
      const row = rowOf(item);
      if (rows.push(columns.map((column) => cellOf(row[column]))) < ROWS_A_TURN) continue;
      yield csvOf(rows);
      rows = [];
      await platform.yieldToEventLoop();
    }
    yield csvOf(rows);
  }
}
