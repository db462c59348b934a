import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { Argument, program } from 'commander';
import { setNodePlatform } from '../../dist/apps/api/src/ports/platform';
import { action } from './measures/action';
import { amend } from './measures/amend';
import { boardgame } from './measures/boardgame';
import { breakdown } from './measures/breakdown';
import { challenges } from './measures/challenges';
import { emmett } from './measures/emmett';
import { instances } from './measures/instances';
import { length } from './measures/length';
import { million } from './measures/million';
import { demo, site } from './measures/site';
import { stalls } from './measures/stalls';
import { tables } from './measures/tables';
import { timeTravel } from './measures/time-travel';
import { tableOf } from './report';

setNodePlatform({ warn: console.warn, fault: console.error });

const measures = {
  action,
  length,
  'time-travel': timeTravel,
  challenges,
  breakdown,
  tables,
  emmett,
  boardgame,
  amend,
  stalls,
  instances,
  site,
  demo,
  million,
};

async function run(chosen, { json }) {
  const machine = { node: process.version, system: process.platform, cores: cpus().length, cpu: cpus()[0]?.model };
  const rows = [];
  const save = () => json && writeFileSync(json, `${JSON.stringify({ machine, rows }, null, 2)}\n`);
  // A file that cannot be written should fail now, not after the run.
  save();
  const names = chosen.length ? chosen : Object.keys(measures);
  for (const [index, name] of names.entries()) {
    console.error(`Measuring ${name} (${index + 1} of ${names.length})…`);
    rows.push(...(await measures[name]()));
    save();
  }
  console.log(
    `${tableOf(rows)}\n\nNode ${machine.node} on ${machine.system}, ${machine.cores} cores of ${machine.cpu}.`,
  );
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[measures...]', 'all by default').choices(Object.keys(measures)))
  .option('--json <file>', 'also write the figures to a file')
  .action(run)
  .parseAsync()
  .then(
    () => process.exit(0),
    (error) => {
      console.error(error.code === 'ENOENT' ? error.message : error);
      process.exit(1);
    },
  );
