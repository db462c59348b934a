import { DamagedProjections, type SqlConnection, type SqlDatabase, type Statement } from '@debrief/journal';
import loadSqlite, { type Database, type PreparedStatement, type Sqlite3Static } from '@sqlite.org/sqlite-wasm';

/** It loads as the worker starts, so that a page on plain HTTP has it when the network goes. */
export const sqlite = loadSqlite();
// It cannot be loaded twice. An uncaught error makes the page start another worker.
sqlite.catch(reportError);

const encoder = new TextEncoder();
/** In UTF-8, for each unit of a string's length. */
const MOST_BYTES_PER_UNIT = 3;

/** The projections, as SQLite in memory. Its image is the bytes that its file would have. */
export class MemoryDatabase implements SqlDatabase {
  readonly name = 'The saved image of the projections';
  readonly isStoredWhole = true;
  private db: Database | undefined;

  constructor(
    private readonly sqlite3: Sqlite3Static,
    private firstImage?: Uint8Array,
    private readonly deleteSavedImage?: () => void,
  ) {}

  connect(setUp: (db: SqlConnection) => void): SqlConnection {
    const { oo1, capi, wasm } = this.sqlite3;
    const db = (this.db = new oo1.DB());
    const [image, connection] = [this.firstImage, connectionTo(db, this.sqlite3)];
    this.erase();
    try {
      if (image) {
        const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
        db.checkRc(
          capi.sqlite3_deserialize(db, 'main', wasm.allocFromTypedArray(image), image.length, image.length, flags),
        );
      }
      setUp(connection);
      return connection;
    } catch (error) {
      db.close();
      throw image ? new DamagedProjections() : error;
    }
  }

  /** Between two transactions. */
  image(): Uint8Array | undefined {
    return this.db?.isOpen() ? this.sqlite3.capi.sqlite3_js_db_export(this.db) : undefined;
  }

  eraseDeleted(db: SqlConnection): void {
    this.deleteSavedImage?.();
    db.exec('VACUUM');
  }

  erase(): void {
    this.firstImage = undefined;
  }

  close(): void {
    this.erase();
  }
}

function connectionTo(db: Database, { capi, wasm, SQLite3Error }: Sqlite3Static): SqlConnection {
  /** The engine tells SQLite's errors apart by the names of their codes. */
  function withCodes<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof SQLite3Error
        ? Object.assign(error, { code: capi.sqlite3_js_rc_str(error.resultCode) })
        : error;
    }
  }

  /** The library's own `bind` makes a new buffer for each text, which takes longer than most statements do. */
  function bind(statement: PreparedStatement, at: number, value: unknown): void {
    if (typeof value === 'number') statement.bind(at, value);
    if (typeof value !== 'string') return;
    const room = value.length * MOST_BYTES_PER_UNIT + 1;
    const text = wasm.alloc(room);
    const { written } = encoder.encodeInto(value, wasm.heap8u().subarray(text, text + room));
    db.checkRc(capi.sqlite3_bind_text(statement, at, text, written, capi.SQLITE_WASM_DEALLOC));
  }

  function prepare<Params extends unknown[], Row>(sql: string): Statement<Params, Row> {
    const statement = withCodes(() => db.prepare(sql));
    const names = Array.from({ length: statement.parameterCount }, (_, at) =>
      capi.sqlite3_bind_parameter_name(statement, at + 1),
    );
    const columns = statement.columnCount ? statement.getColumnNames() : [];
    const row = (): Row => asRow(Object.fromEntries(columns.map((name, at) => [name, statement.get(at)])));
    const rows = (params: Params, most: number): Row[] =>
      withCodes(() => {
        const found: Row[] = [];
        try {
          valuesFor(names, params).forEach((value, at) => bind(statement, at + 1, value));
          while (found.length < most && statement.step()) found.push(row());
          return found;
        } finally {
          statement.reset(true);
        }
      });
    return {
      run: (...params) => rows(params, Infinity),
      get: (...params) => rows(params, 1)[0],
      all: (...params) => rows(params, Infinity),
    };
  }

  return {
    get open() {
      return db.isOpen();
    },
    get inTransaction() {
      return db.isOpen() && !capi.sqlite3_get_autocommit(db);
    },
    exec: (sql) => withCodes(() => db.exec(sql)),
    prepare,
    close: () => db.close(),
  };
}

/** Parameters come in order, or else as one object with a field for each `@name`. */
function valuesFor(names: readonly (string | null | undefined)[], params: readonly unknown[]): unknown[] {
  const [named] = params;
  return names.map((name, at): unknown => (name ? Reflect.get(Object(named), name.slice(1)) : params[at]));
}

/** A statement's author names the type of its rows. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters
function asRow<Row>(row: unknown): Row {
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return row as Row;
}
