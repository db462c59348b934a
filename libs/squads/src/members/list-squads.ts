import { HashChains, Projector } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { evolveSquad } from '../evolve-squad';
import { newSquad, squadStream, type Squad } from '../squad';

/** All of the server's, oldest first, for whoever holds its data. */
export class ListSquads extends Query<Squad[]> {}

/** Reads only the squads' own streams, since projecting their campaigns would take far longer. */
@QueryHandler(ListSquads)
export class ListSquadsHandler implements IQueryHandler<ListSquads> {
  constructor(private readonly projector: Projector) {}

  async execute(): Promise<Squad[]> {
    const { directory, store } = this.projector;
    const found: { squad: Squad; position: number }[] = [];
    for (const id of directory.squads()) {
      const records = await store.read(squadStream.streamOf(id), 0, Infinity);
      const chains = new HashChains();
      const squad = records
        .flatMap((record) => chains.add(record) ?? [])
        .filter((entry) => squadStream.holds(entry))
        .reduce((before, { body, at }) => evolveSquad(before, body, new Date(at)), newSquad(id));
      found.push({ squad, position: records[0]?.position ?? 0 });
    }
    return found.sort((a, b) => a.position - b.position).map(({ squad }) => squad);
  }
}
