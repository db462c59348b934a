import { randomUUID } from 'node:crypto';
import { SNAPSHOT_EVERY } from '@debrief/timeline';
import { seededDice } from '../../bot/choose';
import { operation } from '../operations';
import { newTable, watch } from '../players';
import { newFolder, serve } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const MOMENTS = 10_000;
/** There are only so many snapshots to start from. */
const PLAN = { rounds: 30, each: 10 };
const WARM_UP = { rounds: 15, each: 10 };
const [AT_MOMENT, OVERVIEW, TABLE, UNDO] = ['AtMoment', 'VSabotageOverview', 'VSabotageTable', 'Undo'].map(operation);

/** No two of the moments are folded from one snapshot, and none is reached by the undos. */
async function sidesOf(url, campaign) {
  const { id: campaignId, squad } = campaign;
  let { head } = campaign;
  const phone = await watch(url, campaign);
  const send = sender(url, squad.token);
  const dice = seededDice(1);
  const stretches = Math.floor((head - PLAN.rounds * PLAN.each) / SNAPSHOT_EVERY) - 1;
  const left = Array.from({ length: stretches }, (_, index) => (index + 1) * SNAPSHOT_EVERY);
  if (left.length < PLAN.rounds * PLAN.each) throw new Error('There are fewer snapshots than samples.');
  const someMoment = () => left.splice(dice.below(left.length), 1)[0] + dice.below(SNAPSHOT_EVERY);
  const look = (at) => Promise.all([send(AT_MOMENT, { campaignId, number: at }), send(OVERVIEW, { campaignId, at })]);
  const undo = () =>
    Promise.all([
      phone.sees(phone.table().version + 1),
      send(UNDO, { campaignId, moment: head--, commandId: randomUUID() }),
    ]);
  return {
    head: () => timed(() => look(head)),
    random: () => timed(() => look(someMoment())),
    table: () => timed(() => send(TABLE, { campaignId })),
    undo: () => timed(undo),
  };
}

/** An undo until its table comes, beside asking for the table. The timeline at a random moment, beside at the head. */
export async function timeTravel() {
  const data = newFolder();
  const script = longScript(bots.vSabotage, MOMENTS);
  const first = await serve(data);
  const [measured, practice] = await Promise.all([1, 2].map(() => newTable(first.url, script, MOMENTS)));
  await first.stop();

  // A new process has nothing cached, and warms up on another campaign.
  const server = await serve(data, ['--keep-backups', '0']);
  await interleaved(await sidesOf(server.url, practice), WARM_UP);
  const { head, random, table, undo } = await interleaved(await sidesOf(server.url, measured), PLAN);
  await server.stop();
  return [
    compared('Undo at moment 10,000, not cached', undo, 'the table at the head', table, { most: 2 }),
    compared('A random moment, not cached', random, 'the head', head, { most: 2 }),
  ];
}
