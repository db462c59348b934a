import { SNAPSHOT_EVERY } from '@debrief/timeline';
import { seededDice } from '../../bot/choose';
import { BOARD, newTable } from '../players';
import { newFolder, serve } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const MOMENTS = 10_000;
const PLAN = { rounds: 50, each: 10 };
const STATE = `query($id: ID!, $at: Int) { campaign(id: $id) { version state(at: $at) { ${BOARD} } } }`;
const UNDO = `mutation($id: ID!, $moment: Int!) { undo(campaignId: $id, moment: $moment) { version state { ${BOARD} } } }`;

/** No two of the moments are folded from one snapshot, and none is reached by the undos. */
function sidesOf(url, { id, squad, head }) {
  const send = sender(url, squad.token);
  const dice = seededDice(1);
  const stretches = Math.floor((head - PLAN.rounds * PLAN.each) / SNAPSHOT_EVERY) - 1;
  const left = Array.from({ length: stretches }, (_, index) => (index + 1) * SNAPSHOT_EVERY);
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
  const [practice, measured] = await Promise.all([1, 2].map(() => newTable(first.url, script, MOMENTS)));
  await first.stop();

  // A new process has nothing cached, and warms up on another campaign.
  const server = await serve(data, ['--keep-backups', '0']);
  await interleaved(sidesOf(server.url, practice), PLAN);
  const { head, random, undo } = await interleaved(sidesOf(server.url, measured), PLAN);
  await server.stop();
  return [
    compared('Undo at moment 10,000, not cached', undo, 'state at the head', head, { most: 2 }),
    compared('State at a random moment, not cached', random, 'state at the head', head, { most: 2 }),
  ];
}
