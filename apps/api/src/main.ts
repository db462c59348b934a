import 'reflect-metadata';
import { StoreUnavailable } from '@debrief/event-store';
import { CannotRun } from '@debrief/journal';
import { program } from './cli/program';

program.parseAsync().catch((error: unknown) => {
  const expected = error instanceof CannotRun || error instanceof StoreUnavailable;
  console.error(expected ? `debrief: ${error.message}` : error);
  // A half-open connection to EventStoreDB would keep the process alive.
  process.exit(1);
});
