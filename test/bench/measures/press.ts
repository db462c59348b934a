import { startStaticHost } from '../../browser/site/static-host';
import { phoneAlone, phoneOnServer } from '../browser/phones';
import { rehearse } from '../browser/rehearsal';
import { situations, squadAt } from '../browser/situations';
import { serve } from '../processes';
import { compared, counted } from '../report';
import { interleaved } from '../timing';

const PLAN = { warmUp: 2, rounds: 11 };
const DELAYED_PLAN = { rounds: 3 };
const ROUND_TRIP_MS = 300;

async function besideATap(title, { play, openMenu }) {
  const { ours, tap } = await interleaved({ ours: play, tap: openMenu }, PLAN);
  return compared(`Press to painted table, ${title}`, ours, 'opening a menu', tap, { most: 2 });
}

async function withDelay(network, { play }) {
  const delayed = (options) =>
    play(async (press) => {
      network.roundTripMs = ROUND_TRIP_MS;
      const result = await press(options);
      network.roundTripMs = 0;
      return result;
    });
  const frames = [];
  const times = await interleaved(
    {
      direct: play,
      delayed: () => delayed().then((result) => (frames.push(result.frames), result.ms)),
      // At full speed the phone's own work is shorter than a round trip, so whole round trips can be counted.
      roundTrips: async () => Math.floor((await delayed({ isSlowed: false })).ms / ROUND_TRIP_MS),
    },
    DELAYED_PLAN,
  );
  return [
    compared(`…with ${ROUND_TRIP_MS} ms of delay`, times.delayed, 'no delay', times.direct, {}),
    counted('…the press shows after, at worst', Math.max(...frames), 'frames', 1),
    counted('…the table waits for', times.roundTrips.median, 'round trips', 1),
  ];
}

/** From a press until the table is painted, on a server, beside a tap that needs no request. Then on a slow network. */
export async function press() {
  const server = await serve();
  const squad = await squadAt(server.url, situations);
  const phone = await phoneOnServer(server, squad);
  const rows = [];
  for (const table of squad.tables) {
    const rehearsed = await rehearse(table, [phone]);
    const before = phone.requests;
    await rehearsed.openMenu();
    if (phone.requests > before) throw new Error(`Opening ${table.menu} needs a request.`);
    rows.push(await besideATap(table.title, rehearsed), ...(await withDelay(phone.network, rehearsed)));
  }
  await Promise.all([phone.close(), server.stop()]);
  return rows;
}

/** The same on the site, where the engine runs in the phone's worker. */
export async function pressAlone() {
  const [host, server] = [await startStaticHost(), await serve()];
  const squad = await squadAt(server.url, situations);
  const phone = await phoneAlone(host, server, squad);
  await server.stop();
  const rows = [];
  for (const table of squad.tables)
    rows.push(await besideATap(`${table.title}, on the device alone`, await rehearse(table, [phone])));
  await phone.close();
  await host.stop();
  return rows;
}
