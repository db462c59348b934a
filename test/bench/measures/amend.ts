import { newTable } from '../players';
import { serve } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const MOMENTS = 1100;
const PLAN = { warmUp: 5, rounds: 25 };
const AMEND = `mutation($id: ID!, $moment: Int!, $action: VSabotageAction!) {
  amendVSabotage(campaignId: $id, edits: [{ how: REPLACE, moment: $moment, action: $action }]) { head { number } }
}`;
const UNDO = 'mutation($id: ID!, $moment: Int!) { undo(campaignId: $id, moment: $moment) { version } }';

/** An action is replaced with itself, so that every later one is decided again and kept. Then that is undone. */
export async function amend() {
  const server = await serve();
  const { id, squad, actions } = await newTable(server.url, longScript(bots.vSabotage, MOMENTS), MOMENTS);
  const send = sender(server.url, squad.token);
  const before = (later) => async () => {
    const moment = MOMENTS - later;
    let amended;
    const ms = await timed(async () => (amended = await send(AMEND, { id, moment, action: actions[moment - 1] })));
    await send(UNDO, { id, moment: amended.head.number });
    return ms;
  };
  const { many, few } = await interleaved({ many: before(1000), few: before(100) }, PLAN);
  await server.stop();
  return [compared('Amend with 1,000 later moments', many, 'with 100', few, { most: 12 })];
}
