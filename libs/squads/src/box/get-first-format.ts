import { isEntry, Projector } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../access/access';
import { squadStream } from '../squad';

const SQUADS_KEPT = 2000;

/** The stored format in which the caller's squad was created. It tells a squad of an earlier release from a new one. */
export class GetFirstFormat extends Query<number | undefined> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(GetFirstFormat)
export class GetFirstFormatHandler implements IQueryHandler<GetFirstFormat> {
  /** Each push of a table asks, and a squad's first record never changes. */
  private readonly known = new LRUCache<string, number>({ max: SQUADS_KEPT });

  constructor(private readonly projector: Projector) {}

  async execute({ caller }: GetFirstFormat): Promise<number | undefined> {
    const known = this.known.get(caller.squad);
    if (known !== undefined) return known;
    const [first] = await this.projector.store.read(squadStream.streamOf(caller.squad), 0, 1);
    const format = first && isEntry(first.data) ? first.data.format : undefined;
    this.known.set(caller.squad, format);
    return format;
  }
}
