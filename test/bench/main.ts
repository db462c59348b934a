import { fork } from 'node:child_process';
import { once } from 'node:events';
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
import { missions } from './measures/missions';
import { otherPhone } from './measures/other-phone';
import { press, pressAlone } from './measures/press';
import { demo, site } from './measures/site';
import { squadScreen } from './measures/squad-screen';
import { stalls } from './measures/stalls';
import { tables } from './measures/tables';
import { timeTravel } from './measures/time-travel';
import { timeline } from './measures/timeline';
import { traffic } from './measures/traffic';
import { tableOf } from './report';

setNodePlatform({ warn: console.warn, fault: console.error });

const measures = {
  press,
  'press-alone': pressAlone,
  traffic,
  'other-phone': otherPhone,
  missions,
  'squad-screen': squadScreen,
  timeline,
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

/** Each measure has a process of its own, so that one that fails leaves nothing running and loses only its own rows. */
async function rowsOf(name) {
  const child = fork(__filename, [name]);
  let rows;
  child.once('message', (message) => (rows = message));
  await once(child, 'close');
  return rows;
}

async function measureForParent([name]) {
  const rows = await measures[name]();
  await new Promise((sent) => process.send(rows, sent));
}

async function run(chosen, { json }) {
  const machine = { node: process.version, system: process.platform, cores: cpus().length, cpu: cpus()[0]?.model };
  const [rows, failed] = [[], []];
  const save = () => json && writeFileSync(json, `${JSON.stringify({ machine, rows, failed }, null, 2)}\n`);
  // A file that cannot be written should fail now, not after the run.
  save();
  const names = chosen.length ? chosen : Object.keys(measures);
  for (const [index, name] of names.entries()) {
    console.error(`Measuring ${name} (${index + 1} of ${names.length})…`);
    const began = performance.now();
    const measured = await rowsOf(name);
    if (measured) rows.push(...measured);
    else failed.push(name);
    save();
    console.error(`…${measured ? 'done' : 'failed'} after ${Math.round((performance.now() - began) / 1000)} s.`);
  }
  console.log(
    `${tableOf(rows)}\n\nNode ${machine.node} on ${machine.system}, ${machine.cores} cores of ${machine.cpu}.`,
  );
  if (failed.length) program.error(`These measures failed, and have no rows: ${failed.join(', ')}.`);
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[measures...]', 'all by default').choices(Object.keys(measures)))
  .option('--json <file>', 'also write the figures to a file')
  .action(process.send ? measureForParent : run)
  .parseAsync()
  .then(
    () => process.exit(0),
    (error) => {
      console.error(error.code === 'ENOENT' ? error.message : error);
      process.exit(1);
    },
  );
