import { SNAPSHOT_EVERY } from '@debrief/timeline';
import { seededDice } from '../../bot/choose';
import { BOARD, newTable } from '../players';
import { newFolder, serve } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const MOMENTS = 10_000;
/** There are only so many snapshots to start from. */
const PLAN = { rounds: 30, each: 10 };
const STATE = `query($id: ID!, $at: Int) { campaign(id: $id) { version state(at: $at) { ${BOARD} } } }`;
const UNDO = `mutation($id: ID!, $moment: Int!) { undo(campaignId: $id, moment: $moment) { version state { ${BOARD} } } }`;

/** No two of the moments are folded from one snapshot, and none is reached by the undos. */
function sidesOf(url, { id, squad, head }) {
  const send = sender(url, squad.token);
  const dice = seededDice(1);
  const stretches = Math.floor((head - PLAN.rounds * PLAN.each) / SNAPSHOT_EVERY) - 1;
  const left = Array.from({ length: stretches }, (_, index) => (index + 1) * SNAPSHOT_EVERY);
  if (left.length < PLAN.rounds * PLAN.each) throw new Error('There are fewer snapshots than samples.');
  const someMoment = () => left.splice(dice.below(left.length), 1)[0] + dice.below(SNAPSHOT_EVERY);
  return {
    head: () => timed(() => send(STATE, { id })),
    random: () => timed(() => send(STATE, { id, at: someMoment() })),
    undo: () => timed(() => send(UNDO, { id, moment: head-- })),
  };
}

/** Undo and the state at a random moment, beside the state at the head. All three ask for the same fields. */
export async function timeTravel() {
  const data = newFolder();
  const script = longScript(bots.vSabotage, MOMENTS);
  const first = await serve(data);
  const [measured, ...practice] = await Promise.all([1, 2, 3].map(() => newTable(first.url, script, MOMENTS)));
  await first.stop();

  // A new process has nothing cached, and warms up on other campaigns.
  const server = await serve(data, ['--keep-backups', '0']);
  for (const table of practice) await interleaved(sidesOf(server.url, table), PLAN);
  const { head, random, undo } = await interleaved(sidesOf(server.url, measured), PLAN);
  await server.stop();
  return [
    compared('Undo at moment 10,000, not cached', undo, 'state at the head', head, { most: 2 }),
    compared('State at a random moment, not cached', random, 'state at the head', head, { most: 2 }),
  ];
}
