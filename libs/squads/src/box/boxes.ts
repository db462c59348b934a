import { Games, type OwnComponent, type Game, type GameEvent, type GameId, type GameTypes } from '@debrief/game';
import { parseStoredJson, ReadModel, RowCache } from '@debrief/journal';
import { Injectable } from '@nestjs/common';

export interface BoxEdition<T extends GameTypes = GameTypes> {
  readonly box: T['box'];
  /** How many edits made it. */
  readonly edition: number;
}

type CachedEdition = BoxEdition & { readonly characters: number };

/** The size of the cache of boxes, in characters of JSON. */
const CHARACTERS_KEPT = 4_000_000;
const UNEDITED_CHARACTERS = 1000;

/** Every edition of each squad's box, for each game. */
@Injectable()
export class Boxes {
  private readonly latest = new RowCache<CachedEdition>(this.readModel, {
    most: CHARACTERS_KEPT,
    size: ({ characters }) => characters,
  });
  private readonly select = this.readModel.prepare<[string, string, number], { box: string; edition: number }>(
    'SELECT box, edition FROM boxes WHERE squad = ? AND game = ? AND edition <= ? ORDER BY edition DESC LIMIT 1',
  );
  private readonly insert = this.readModel.prepare<[string, string, number, string, string]>(
    'INSERT INTO boxes VALUES (?, ?, ?, ?, ?)',
  );
  private readonly count = this.readModel.prepare<[string, string, string], { edition: number }>(
    'SELECT count(*) AS edition FROM boxes WHERE squad = ? AND game = ? AND at <= ?',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
  ) {
    readModel.define(`
      CREATE TABLE boxes (
        squad TEXT, game TEXT, edition INTEGER, at TEXT, box TEXT, PRIMARY KEY (squad, game, edition)
      )`);
  }

  edit(squad: string, { game: id, events }: { game: GameId; events: readonly GameEvent[] }, at: string): void {
    const game = this.games.get(id);
    const before = this.of(squad, game);
    const json = JSON.stringify(events.reduce((box, event) => game.box.evolve(box, event), before.box));
    this.insert.run(squad, id, before.edition + 1, at, json);
    this.latest.set(`${id}/${squad}`, this.read(squad, game, before.edition + 1));
  }

  /** As it is now. */
  of<T extends GameTypes>(squad: string, game: Game<T>): BoxEdition<T> {
    return this.latest.get(`${game.id}/${squad}`, () => this.read(squad, game, Number.MAX_SAFE_INTEGER));
  }

  /** What the squad has added, in every game. */
  own(squad: string): OwnComponent[] {
    return this.games.all.flatMap((game) => game.box.own(this.of(squad, game).box));
  }

  /** As it was after so many edits. */
  after<T extends GameTypes>(squad: string, game: Game<T>, edits: number): T['box'] {
    return this.read(squad, game, edits).box;
  }

  editionAt(squad: string, game: string, at: string): number {
    return this.count.get(squad, game, at)?.edition ?? 0;
  }

  private read(squad: string, game: Game, edits: number): CachedEdition {
    const row = this.select.get(squad, game.id, edits);
    if (!row) return { box: game.box.initial, edition: 0, characters: UNEDITED_CHARACTERS };
    return { box: parseStoredJson<object>(row.box), edition: row.edition, characters: row.box.length };
  }
}
