import { EngineModule, type Ports } from '@debrief/engine';
import type { EventStore } from '@debrief/event-store';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { version } from './installation';
import { withProgress } from './progress';
import { ProjectionsFile } from './projections-file';

/** Without a file for its projections, an engine can run beside a server on the same store. */
export function nodePorts(store: EventStore, projectionsFile?: string): Ports {
  return {
    store,
    projections: new ProjectionsFile(projectionsFile),
    version,
    showProgress: (share, reading) => withProgress('Reading the log', share, reading),
  };
}

export type Work = (app: INestApplicationContext) => Promise<void>;

/** Runs the engine without HTTP, and closes it and its store afterwards. */
export async function withEngine(ports: Ports, work: Work): Promise<void> {
  let app: INestApplicationContext | undefined;
  try {
    const engine = EngineModule.withoutGraphQL(ports);
    await work((app = await NestFactory.createApplicationContext(engine, { logger: false, abortOnError: false })));
  } finally {
    await app?.close();
    await ports.store.close();
  }
}
