import { EventStore } from '@debrief/event-store';
import { Games } from '@debrief/game';
import type { DynamicModule } from '@nestjs/common';
import { Changes } from './changes';
import { Journal } from './journal';
import { Projector } from './projector';
import { ReadModel } from './read-model';

/** Without `@Module`, so that a command that only reads the log need not load Nest. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
export class JournalModule {
  /** Whoever opened the store and the read model closes them, after stopping the projector. */
  static over(store: EventStore, readModel: ReadModel, projector: Projector, games: Games): DynamicModule {
    const providers = [
      { provide: EventStore, useValue: store },
      { provide: ReadModel, useValue: readModel },
      { provide: Projector, useValue: projector },
      { provide: Games, useValue: games },
      { provide: Journal, useValue: new Journal(store, projector, readModel) },
      { provide: Changes, useValue: new Changes() },
    ];
    return { module: JournalModule, global: true, providers, exports: providers };
  }
}
