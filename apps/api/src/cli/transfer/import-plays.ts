import { CorrectImportedPlays, ImportPlays, SquadPlays } from '@debrief/campaigns';
import { correctionOf, FILE_LIMITS, importOf, ownIn, readersOfSetUps, readLogFiles } from '@debrief/engine';
import type { Game } from '@debrief/game';
import { OperatorError, Projector } from '@debrief/journal';
import {
  matchPlays,
  type DateOrder,
  type LogFile,
  type PlayHere,
  type PlayLog,
  type SetUpReader,
} from '@debrief/play-logs';
import { Boxes, ListSquads, type Caller, type Squad } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { hasData, type DataOptions } from '../../ports/data-folder';
import { withProgress } from '../../ports/progress';
import { withTemporaryProjections } from '../maintenance';
import { printable } from '../printable';
import { applyAnswers } from './answers';
import { stepOf, type PlannedPlay } from './plan';
import { reportOf } from './report';

export interface ImportOptions extends DataOptions {
  readonly dryRun?: boolean;
  readonly squad?: string;
  readonly dates?: DateOrder;
  readonly answer?: readonly string[];
}

const initialBox = (game: Game): object => game.box.initial;

export async function importPlays(files: readonly LogFile[], options: ImportOptions): Promise<void> {
  if (options.dryRun && !hasData(options)) {
    planAndReport(files, options, initialBox, []);
  } else {
    // Read before the store is opened, so that a bad file is refused at once.
    read(files, options, readersOfSetUps(initialBox));
    await withTemporaryProjections(options, (app) => importInto(app, files, options));
  }
  if (options.dryRun) console.log('A dry run: nothing was written.');
}

async function importInto(
  app: INestApplicationContext,
  files: readonly LogFile[],
  options: ImportOptions,
): Promise<void> {
  const squad = chosenSquad(await app.get(QueryBus).execute(new ListSquads()), options);
  if (!squad) return void planAndReport(files, options, initialBox, []);
  await app.get(Projector).open(squad.id);
  const boxOf = (game: Game): object => app.get(Boxes).of(squad.id, game).box;
  const { plays, linked } = planAndReport(files, options, boxOf, await app.get(SquadPlays).of(squad.id));
  if (options.dryRun) return;

  const owner = squad.members.find(({ role }) => role === 'owner')?.id ?? '';
  const caller: Caller = { squad: squad.id, member: owner, role: 'owner', token: '' };
  const [commands, request] = [app.get(CommandBus), { caller, squadId: squad.id }];
  const oldestFirst = plays
    .flatMap((each) => (stepOf(each) === 'import' ? importOf(each.play) : []))
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
  const corrections = plays.flatMap((each, at) =>
    each.match?.here.source && (stepOf(each) === 'correct' || linked[at]) ? correctionOf(each.play, each.match) : [],
  );
  const added = await send('Importing the plays', oldestFirst, (some) =>
    commands.execute(new ImportPlays(request, some)),
  );
  const corrected = await send('Correcting the plays', corrections, (some) =>
    commands.execute(new CorrectImportedPlays(request, some)),
  );
  console.log(`Imported into ${printable(squad.name)}: ${added}.${corrected ? ` Corrected: ${corrected}.` : ''}`);
}

/** `linked` tells which plays an answer made one with a play of the squad. */
function planAndReport(
  files: readonly LogFile[],
  options: ImportOptions,
  boxOf: (game: Game) => object,
  squadPlays: readonly PlayHere[],
): { plays: PlannedPlay[]; linked: boolean[] } {
  const readers = readersOfSetUps(boxOf);
  const log = read(files, options, readers);
  const matches = matchPlays(log.plays, squadPlays);
  const found = log.plays.map((play, at) => ({ play, match: matches[at], isLeftOut: false }));
  const plays = applyAnswers(found, options.answer ?? [], readers);
  console.log(reportOf(log, plays, ownIn(boxOf)));
  return { plays, linked: plays.map((each, at) => stepOf(each) === 'already-here' && !matches[at]?.isSure) };
}

function read(files: readonly LogFile[], { dates }: ImportOptions, readers: readonly SetUpReader[]): PlayLog {
  const log = readLogFiles(files, readers, dates);
  if ('plays' in log) return log;
  const { 'day-first': dayFirst, 'month-first': monthFirst } = log.readings;
  const fix = `Add --dates day-first for ${dayFirst}, or --dates month-first for ${monthFirst}.`;
  throw new OperatorError(`${printable(log.question)} ${fix}`);
}

/** The one that is named, or the only one besides examples. A dry run needs none. */
function chosenSquad(all: readonly Squad[], { squad: id, dryRun }: ImportOptions): Squad | undefined {
  const real = all.filter(({ example }) => !example);
  const [chosen, another] = id !== undefined ? all.filter((each) => each.id === id) : real.length ? real : all;
  if (chosen && !another) return chosen;
  if (dryRun && id === undefined) return undefined;
  if (!all.length) throw new OperatorError('There is no squad to import into. Start one in the dashboard first.');
  const list = all.map((each) => `\n  ${each.id}  ${printable(each.name)}`).join('');
  throw new OperatorError(`Say which squad played them, with --squad and one of these ids:${list}`);
}

/** Gives the sum of the answers. */
async function send<Item>(
  doing: string,
  items: readonly Item[],
  call: (some: Item[]) => Promise<number>,
): Promise<number> {
  let done = 0;
  async function sendAll(): Promise<number> {
    let sum = 0;
    for (; done < items.length; done += FILE_LIMITS.playsInACall)
      sum += await call(items.slice(done, done + FILE_LIMITS.playsInACall));
    return sum;
  }
  return withProgress(doing, () => done / items.length, sendAll());
}
