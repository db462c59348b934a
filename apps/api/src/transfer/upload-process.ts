// A process of its own, which projects the squad's file on its standard input and reports on its standard output.
// A file that would break or exhaust the projections then does so here, and not in the server that every squad shares.
// It writes no file that has a name, so nothing is left of it however it ends.
import 'reflect-metadata';
import { buffer } from 'node:stream/consumers';
import { checkSquadFile, chunksOf, withEngine } from '@debrief/engine';
import { SqliteStore } from '@debrief/event-store/sqlite';
import { engineLog } from '../ports/log';
import { nodePorts } from '../ports/node-ports';
import { setNodePlatform } from '../ports/platform';

async function projectUpload(): Promise<void> {
  const bytes = await buffer(process.stdin);
  const ports = nodePorts(await SqliteStore.open(''));
  console.log(JSON.stringify(await withEngine(ports, (app) => checkSquadFile(app, { open: () => chunksOf(bytes) }))));
}

setNodePlatform(engineLog);
void projectUpload();
