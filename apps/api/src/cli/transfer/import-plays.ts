import { buffer } from 'node:stream/consumers';
import type { FileSource } from '@debrief/backups';
import { ImportPlays, KnownPlays, type PlayToImport } from '@debrief/campaigns';
import { FILE_LIMITS, importFieldsOf, inAllLanguages, readersOfSetUps } from '@debrief/engine';
import type { Game } from '@debrief/game';
import { OperatorError, Projector } from '@debrief/journal';
import { readPlayLog, type DateOrder, type FoundPlay, type PlayLog } from '@debrief/play-logs';
import { Boxes, ListSquads, type Caller, type Squad } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { hasData, type DataOptions } from '../../ports/data-folder';
import { withProgress } from '../../ports/progress';
import { withTemporaryProjections } from '../maintenance';
import { printable } from '../printable';
import { applyAnswers } from './answers';
import { reportOf } from './report';

export interface ImportOptions extends DataOptions {
  readonly dryRun?: boolean;
  readonly squad?: string;
  readonly dates?: DateOrder;
  readonly answer?: readonly string[];
}

export async function importPlays(source: FileSource, options: ImportOptions): Promise<void> {
  const bytes = await buffer(source.open());
  // Read before the store is opened, so that a bad file is refused at once.
  const first = read(bytes, options, (game) => game.box.initial);
  if (options.dryRun && !hasData(options)) console.log(reportOf(first, () => false));
  else await withTemporaryProjections(options, (app) => importInto(app, bytes, options));
  if (options.dryRun) console.log('A dry run: nothing was written.');
}

async function importInto(app: INestApplicationContext, bytes: Uint8Array, options: ImportOptions): Promise<void> {
  const squad = chosenSquad(await app.get(QueryBus).execute(new ListSquads()), options);
  if (squad) await app.get(Projector).open(squad.id);
  const log = read(bytes, options, (game) => (squad ? app.get(Boxes).of(squad.id, game).box : game.box.initial));
  const isHere = ({ keys }: FoundPlay): boolean => !!squad && app.get(KnownPlays).has(squad.id, keys);
  console.log(reportOf(log, isHere));
  if (options.dryRun || !squad) return;
  const ready = log.plays.flatMap((play) => {
    const { mission, result } = play;
    return mission === null || result === null || isHere(play)
      ? []
      : { ...importFieldsOf(play, log.source), mission, result };
  });
  console.log(`Imported into ${printable(squad.name)}: ${await send(app, squad, ready)}.`);
}

function read(bytes: Uint8Array, { dates, answer = [] }: ImportOptions, boxOf: (game: Game) => object): PlayLog {
  const setUpReaders = readersOfSetUps(boxOf);
  const log = readPlayLog(bytes, { setUpReaders, inAllLanguages, dates });
  if ('plays' in log) return { ...log, plays: applyAnswers(log.plays, answer, setUpReaders) };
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

/** In the owner's name, oldest first. */
async function send(app: INestApplicationContext, { id, members }: Squad, plays: PlayToImport[]): Promise<number> {
  const owner = members.find(({ role }) => role === 'owner')?.id ?? '';
  const caller: Caller = { squad: id, member: owner, role: 'owner', token: '' };
  plays.sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
  let done = 0;
  async function sendAll(): Promise<number> {
    let added = 0;
    for (; done < plays.length; done += FILE_LIMITS.playsInACall) {
      const some = plays.slice(done, done + FILE_LIMITS.playsInACall);
      added += await app.get(CommandBus).execute(new ImportPlays({ caller, squadId: id }, some));
    }
    return added;
  }
  return withProgress('Importing the plays', () => done / plays.length, sendAll());
}
