import { exportSquad } from '@debrief/backups';
import { ExportLists, SquadPlays, SquadTransfer } from '@debrief/campaigns';
import type { Language } from '@debrief/game';
import { Projector } from '@debrief/journal';
import { dateOrders } from '@debrief/play-logs';
import { Boxes, Host, SquadsProjection, type Caller } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { games } from '../games';
import { CsvWriter } from './csv';
import type { Upload } from './log-files';
import type { PreviewRequest } from './preview-play-log';

/** `previewPlayLog`, or a host's way to run it where it can do no harm. */
export type PlayLogReader<Preview> = (request: PreviewRequest) => Promise<Preview>;

/** The files that a squad gives and takes. They are too large for GraphQL, so each host has routes for them. */
@Injectable()
export class SquadFiles {
  constructor(
    private readonly host: Host,
    private readonly projector: Projector,
    private readonly squads: SquadsProjection,
    private readonly boxes: Boxes,
    private readonly lists: ExportLists,
    private readonly plays: SquadPlays,
    private readonly transfer: SquadTransfer,
  ) {}

  csv({ squad, member }: Caller, sheet: 'plays' | 'moments', language: Language, zone = 'UTC'): AsyncIterable<string> {
    const writer = new CsvWriter(language, zone, () => this.boxes.own(squad));
    const { plays, moments } = this.lists.of(squad, member);
    return sheet === 'plays' ? writer.plays(plays) : writer.moments(moments, this.squads.get(squad));
  }

  /** From a server it has no secrets, since the owner has no special sight. A device has none from its owner. */
  async squad({ squad, member }: Caller): Promise<AsyncIterable<string>> {
    const { lengths, placeholderDeals } = await this.transfer.prepareDeparture(squad);
    return exportSquad(this.projector.store, {
      squad,
      owner: member,
      lengths,
      damaged: this.projector.damagedStreams(squad),
      placeholderDeals: this.host.kind === 'device' ? undefined : placeholderDeals,
    });
  }

  async previewPlayLog<Preview>(
    { squad }: Caller,
    { dates, ...sent }: Upload & { dates: unknown; language: Language },
    read: PlayLogReader<Preview>,
  ): Promise<Preview> {
    const boxes = new Map(games.all.map((game) => [game.id, this.boxes.of(squad, game).box]));
    const squadPlays = await this.plays.of(squad);
    return read({ ...sent, boxes, squadPlays, dates: dateOrders.find((order) => order === dates) });
  }
}
