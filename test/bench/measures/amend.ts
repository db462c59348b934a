import { randomUUID } from 'node:crypto';
import { operation } from '../operations';
import { newTable } from '../players';
import { serve } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const MOMENTS = 1100;
const PLAN = { warmUp: 5, rounds: 25 };
const [AMEND, HEAD, UNDO] = ['AmendVSabotage', 'Head', 'Undo'].map(operation);

/** An action is replaced with itself, so that every later one is decided again and kept. Then that is undone. */
export async function amend() {
  const server = await serve();
  const { id: campaignId, squad, actions } = await newTable(server.url, longScript(bots.vSabotage, MOMENTS), MOMENTS);
  const send = sender(server.url, squad.token);
  const before = (later) => async () => {
    const moment = MOMENTS - later;
    const { version } = await send(HEAD, { campaignId });
    const edits = [{ how: 'REPLACE', moment, action: actions[moment - 1] }];
    const amendment = { campaignId, edits, overrideRefused: false, expectedVersion: version, commandId: randomUUID() };
    const ms = await timed(() => send(AMEND, amendment));
    await send(UNDO, { campaignId, moment: (await send(HEAD, { campaignId })).head.number });
    return ms;
  };
  const { many, few } = await interleaved({ many: before(1000), few: before(100) }, PLAN);
  await server.stop();
  return [compared('Amend with 1,000 later moments', many, 'with 100', few, { most: 12 })];
}
