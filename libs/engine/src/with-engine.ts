import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { EngineModule } from './engine.module';
import type { Ports } from './ports';

/** Runs the engine without GraphQL, and closes it and its store afterwards. */
export async function withEngine<Result>(
  ports: Ports,
  work: (app: INestApplicationContext) => Promise<Result>,
): Promise<Result> {
  let app: INestApplicationContext | undefined;
  try {
    const engine = EngineModule.withoutGraphQL(ports);
    app = await NestFactory.createApplicationContext(engine, { logger: false, abortOnError: false });
    return await work(app);
  } finally {
    await app?.close();
    await ports.store.close();
  }
}
