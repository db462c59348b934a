import 'reflect-metadata';
import { program } from './cli/program';

if (process.argv.length === 2) program.help();

program.parseAsync().catch(async (error: unknown) => {
  console.error((await import('./cli/error-message.js')).errorMessageOf(error));
  // A half-open connection to EventStoreDB would keep the process alive.
  process.exit(1);
});
