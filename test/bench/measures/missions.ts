import { startStaticHost } from '../../browser/site/static-host';
import { phoneAlone, phoneOnServer } from '../browser/phones';
import { rehearse } from '../browser/rehearsal';
import { situations, squadAt } from '../browser/situations';
import { serve } from '../processes';
import { compared } from '../report';
import { interleaved } from '../timing';

const MISSION = 300;
const PLAN = { warmUp: 1, rounds: 19 };

/** From a press until the table is painted, in mission 300 and in the first. Each has its own squad and phone. */
export async function missions() {
  const [host, server] = [await startStaticHost(), await serve()];
  const chosen = situations.filter(({ game }) => game === 'Mandalorian');
  const squads = [
    await squadAt(server.url, chosen, { earlierMissions: MISSION - 1 }),
    await squadAt(server.url, chosen),
  ];
  const rows = [];
  for (const [where, phoneOf] of [
    ['', (squad) => phoneOnServer(server, squad)],
    [', on the device alone', (squad) => phoneAlone(host, server, squad)],
  ]) {
    const phones = await Promise.all(squads.map(phoneOf));
    for (const [index, { title }] of chosen.entries()) {
      const [late, first] = await Promise.all(
        squads.map(({ tables }, side) => rehearse(tables[index], [phones[side]])),
      );
      const times = await interleaved({ late: late.play, first: first.play }, PLAN);
      rows.push(
        compared(`A press in mission ${MISSION}, ${title}${where}`, times.late, 'in the first', times.first, {
          most: 1.2,
        }),
      );
    }
    await Promise.all(phones.map((phone) => phone.close()));
  }
  await Promise.all([host.stop(), server.stop()]);
  return rows;
}
