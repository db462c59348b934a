import { readDeletions, type EventStore } from '@debrief/event-store';
import type { Append, Header } from './file/format';
import { squadOf } from './plan';

/** The squads that were deleted from a store after a backup was made. */
export class DeletedSquads {
  /** The ids of those that `leaveOut` has come across. */
  readonly found = new Set<string>();

  static async since({ at }: Header, store: EventStore | null): Promise<DeletedSquads> {
    const deletions = (store ? await readDeletions(store) : []).filter((deletion) => deletion.at >= at);
    return new DeletedSquads(new Map(deletions.flatMap(({ squad, streams }) => streams.map((it) => [it, squad]))));
  }

  private constructor(private readonly squadByStream: Map<string, string>) {}

  async *leaveOut(appends: AsyncIterable<Append>): AsyncGenerator<Append> {
    const { squadByStream } = this;
    for await (const append of appends) {
      // Another server's backup may have campaigns of the squad that this store never had.
      const squad = squadByStream.get(append.stream) ?? squadByStream.get(squadOf(append) ?? '');
      if (squad === undefined) yield append;
      else {
        squadByStream.set(append.stream, squad);
        this.found.add(squad);
      }
    }
  }
}
