import { Games, type Game, type GameEvent, type GameId, type GameTypes } from '@debrief/game';
import { ReadModel, parseStoredJson, RowCache, type Statement } from '@debrief/journal';
import { Injectable } from '@nestjs/common';

export interface Edition<T extends GameTypes = GameTypes> {
  readonly box: T['box'];
  /** How many edits made it. */
  readonly edition: number;
}

type Sized = Edition & { readonly characters: number };

/** Of the JSON of all the boxes that are kept in memory. */
const CHARACTERS_KEPT = 4_000_000;
const UNEDITED_CHARACTERS = 1000;

/** Every edition of each squad's box, for each game. */
@Injectable()
export class Boxes {
  private readonly latest: RowCache<Sized>;
  private readonly select: Statement<[string, string, number], { box: string; edition: number }>;
  private readonly insert: Statement<[string, string, number, string, string]>;
  private readonly count: Statement<[string, string, string], { edition: number }>;

  constructor(
    readModel: ReadModel,
    private readonly games: Games,
  ) {
    readModel.define(`
      CREATE TABLE boxes (
        squad TEXT, game TEXT, edition INTEGER, at TEXT, box TEXT, PRIMARY KEY (squad, game, edition)
      )`);
    this.select = readModel.prepare(
      'SELECT box, edition FROM boxes WHERE squad = ? AND game = ? AND edition <= ? ORDER BY edition DESC LIMIT 1',
    );
    this.insert = readModel.prepare('INSERT INTO boxes VALUES (?, ?, ?, ?, ?)');
    this.count = readModel.prepare('SELECT count(*) AS edition FROM boxes WHERE squad = ? AND game = ? AND at <= ?');
    this.latest = new RowCache<Sized>(readModel, { most: CHARACTERS_KEPT, size: ({ characters }) => characters });
  }

  edit(squad: string, { game: id, events }: { game: GameId; events: readonly GameEvent[] }, at: string): void {
    const game = this.games.get(id);
    const before = this.of(squad, game);
    const json = JSON.stringify(events.reduce((box, event) => game.box.evolve(box, event), before.box));
    this.insert.run(squad, id, before.edition + 1, at, json);
    this.latest.set(`${id}/${squad}`, this.read(squad, game, before.edition + 1));
  }

  /** As it is now. */
  of<T extends GameTypes>(squad: string, game: Game<T>): Edition<T> {
    return this.latest.get(`${game.id}/${squad}`, () => this.read(squad, game, Number.MAX_SAFE_INTEGER));
  }

  /** As it was after so many edits. */
  after<T extends GameTypes>(squad: string, game: Game<T>, edits: number): T['box'] {
    return this.read(squad, game, edits).box;
  }

  editionAt(squad: string, game: string, at: string): number {
    return this.count.get(squad, game, at)?.edition ?? 0;
  }

  private read(squad: string, game: Game, edits: number): Sized {
    const row = this.select.get(squad, game.id, edits);
    if (!row) return { box: game.box.initial, edition: 0, characters: UNEDITED_CHARACTERS };
    return { box: parseStoredJson<object>(row.box), edition: row.edition, characters: row.box.length };
  }
}
