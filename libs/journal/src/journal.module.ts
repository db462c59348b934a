import { Games } from '@debrief/game';
import type { DynamicModule } from '@nestjs/common';
import { ChangeNotifier } from './change-notifier';
import { Directory } from './directory';
import { Journal } from './journal';
import { Projector } from './projector';
import { ReadModel } from './read-model';

/** Without `@Module`, so that a command that only reads the log need not load Nest. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
export class JournalModule {
  static over(projector: Projector, games: Games): DynamicModule {
    const { readModel, directory, changes } = projector;
    const providers = [
      { provide: ReadModel, useValue: readModel },
      { provide: Projector, useValue: projector },
      { provide: Games, useValue: games },
      { provide: Journal, useValue: new Journal(projector) },
      { provide: ChangeNotifier, useValue: changes },
      { provide: Directory, useValue: directory },
    ];
    return { module: JournalModule, global: true, providers, exports: providers };
  }
}
