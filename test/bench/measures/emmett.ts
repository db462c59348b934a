import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { PlayAction, StartCampaign } from '@debrief/campaigns';
import { EngineModule } from '@debrief/engine';
import { Authenticate, CreateSquad, EditBox } from '@debrief/squads';
import { NestFactory } from '@nestjs/core';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { openStore, projectionsFile } from '../../../dist/apps/api/src/ports/data-folder';
import { nodePorts } from '../../../dist/apps/api/src/ports/node-ports';
import { openEmmett } from '../peers/emmett';
import { installPeers } from '../peers/install';
import { newFolder } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, repeat, timed } from '../timing';

const { game, entries } = bots.vSabotage;
/** Short campaigns are played from moment 90 to 110, one after another. */
const SHORT = { from: 90, to: 110, plan: { warmUp: 20, rounds: 50, each: 10 } };
const LONG = { from: 10_000, to: 10_110, plan: { warmUp: 1, rounds: 10, each: 10 } };

/** Our handlers, store and projections as the server has them. Gives how to begin a campaign at a moment. */
async function openOurs() {
  delete process.env.EVENTSTORE_URL;
  const options = { data: newFolder(), namespace: 'debrief' };
  const store = await openStore(options);
  const app = await NestFactory.createApplicationContext(
    EngineModule.withoutGraphQL(nodePorts(store, projectionsFile(options))),
    { logger: false },
  );
  const commands = app.get(CommandBus);

  async function begin(steps, moment) {
    const token = await commands.execute(new CreateSquad({ name: 'Benchmark' }));
    const caller = await app.get(QueryBus).execute(new Authenticate(token));
    const request = { caller, squadId: caller.squad };
    for (const entry of entries) await commands.execute(new EditBox(request, game, entry));
    const { id: campaignId } = await commands.execute(new StartCampaign(request, game, steps[0].action));
    const play = ({ action }) =>
      commands.execute(new PlayAction({ caller, campaignId, commandId: randomUUID() }, game, action));
    await repeat(moment - 1, (index) => play(steps[index + 1]));
    return play;
  }
  return { begin, close: () => app.close().then(() => store.close()) };
}

/** Emmett only decides and appends: it keeps no hash chain, challenges or projections. A medal's card comes ready made. */
async function openTheirs() {
  const emmett = await openEmmett({
    folder: newFolder(),
    initialState: () => game.initial,
    evolve: (state, { data }) => game.evolve(state, data),
    decide({ action, circumstances, events }, state) {
      const decided = game.decide(state, action, circumstances).events;
      return [...decided, ...events.slice(decided.length)].map((data) => ({ type: data.type, data }));
    },
  });
  async function begin(steps, moment) {
    const stream = randomUUID();
    await emmett.load(stream, steps.slice(0, moment));
    return (step) => emmett.handle(stream, step);
  }
  return { begin, close: () => emmett.close() };
}

async function sideOf({ begin }, scripts, { from, to }) {
  const plays = [];
  for (const { steps } of scripts) {
    const play = await begin(steps, from);
    plays.push(...steps.slice(from, to).map((step) => () => play(step)));
  }
  return () => timed(plays.shift());
}

/** Decide, append and project in this process, beside Emmett with the same `decide` and `evolve`. */
export async function emmett() {
  installPeers();
  const both = { ours: await openOurs(), theirs: await openTheirs() };
  async function race(span) {
    const { warmUp, rounds, each } = span.plan;
    const length = ((warmUp + rounds) * each) / (span.to - span.from);
    const scripts = Array.from({ length }, (_, seed) => longScript(bots.vSabotage, span.to, { seed: seed + 1 }));
    const sides = { ours: await sideOf(both.ours, scripts, span), theirs: await sideOf(both.theirs, scripts, span) };
    return interleaved(sides, span.plan);
  }
  const long = await race(LONG);
  const short = await race(SHORT);
  await Promise.all([both.ours.close(), both.theirs.close()]);
  return [
    compared('Decide, append and project, 100 moments', short.ours, 'Emmett', short.theirs, { faster: true, least: 5 }),
    compared('…10,000 moments', long.ours, 'Emmett', long.theirs, { faster: true, least: 100 }),
  ];
}
