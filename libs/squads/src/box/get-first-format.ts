import { isEntry, Projector } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../access/access';
import { squadStream } from '../squad';

/** The stored format in which the caller's squad was created. It tells a squad of an earlier release from a new one. */
export class GetFirstFormat extends Query<number | undefined> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(GetFirstFormat)
export class GetFirstFormatHandler implements IQueryHandler<GetFirstFormat> {
  constructor(private readonly projector: Projector) {}

  async execute({ caller }: GetFirstFormat): Promise<number | undefined> {
    const [first] = await this.projector.store.read(squadStream.streamOf(caller.squad), 0, 1);
    return first && isEntry(first.data) ? first.data.format : undefined;
  }
}
