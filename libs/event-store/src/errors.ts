/** Someone else appended to the stream first. Nothing was written. */
export class WrongRevision extends Error {
  constructor(stream: string, expected: number) {
    super(`Stream ${stream} is not at revision ${expected}.`);
  }
}

/** The append exceeds `MAX_APPEND_BYTES`. Nothing was written. */
export class AppendTooLarge extends Error {
  constructor(bytes: number) {
    super(`An append of ${bytes} bytes is too large to store.`);
  }
}

/** The message is one line for whoever runs the server. An append that fails this way may have been written. */
export class StoreUnavailable extends Error {}

/** The disk has no room for the append. */
export class StoreFull extends StoreUnavailable {}
