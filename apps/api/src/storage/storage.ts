import { CampaignsModule } from '@debrief/campaigns';
import { games } from '@debrief/engine';
import type { EventStore } from '@debrief/event-store';
import { CannotRun, isFromNewerVersion, JournalModule, Projector, ReadModel } from '@debrief/journal';
import { SquadsModule } from '@debrief/squads';
import type { DynamicModule, Type } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { version } from '../installation';
import { log } from '../operations/log';
import { withProgress } from '../cli/progress';

/** Raise it when what a projection writes changes. Each squad is then projected again when it is next asked for. */
const PROJECTIONS = 7;
const projectedBy = JSON.stringify([PROJECTIONS, version, games.all.map(({ id, rulesVersion }) => [id, rulesVersion])]);

/** A store with its projections. Without a file for them, it can be used beside a server on the same store. */
export class Storage {
  readonly projector: Projector;
  /** The handlers and projections, over this storage. */
  readonly modules: (DynamicModule | Type)[];

  constructor(
    readonly store: EventStore,
    projectionsFile?: string,
  ) {
    const warn = (message: string, err?: unknown): void => log.warn(err ? { err } : {}, message);
    this.projector = new Projector(store, new ReadModel(projectionsFile), projectedBy, warn);
    this.modules = [CqrsModule.forRoot(), JournalModule.over(this.projector, games), SquadsModule, CampaignsModule];
  }

  /** Brings the directory up to date, once Nest has made the modules. Squads are projected later, on demand. */
  async start(): Promise<void> {
    const { projector, store } = this;
    await projector.start();
    const end = await store.lastPosition();
    await withProgress('Reading the log', () => projector.position / (end ?? 1), projector.catchUp(end));

    // No version writes after a newer one, so the last record tells.
    const last = projector.directory.checkpoint();
    if (!last) return;
    const { stream, revision } = last;
    const records = await store.read(stream, Math.max(0, revision - 1), revision ? 2 : 1);
    if (isFromNewerVersion(records.at(-1), records.at(-2)))
      throw new CannotRun(`A newer version of Debrief wrote ${stream}. Upgrade to open it.`);
  }

  async close(): Promise<void> {
    this.projector.stop();
    this.projector.readModel.close();
    await this.store.close();
  }
}
