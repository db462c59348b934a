import { phoneOnServer } from '../browser/phones';
import { rehearse } from '../browser/rehearsal';
import { situations, squadAt } from '../browser/situations';
import { admit } from '../players';
import { serve } from '../processes';
import { counted } from '../report';

const totalsOf = ({ requests, network }) => ({ requests, bytes: network.bytes });

/** All that two phones send and receive, from a press until both have gone quiet. */
export async function traffic() {
  const server = await serve();
  const squad = await squadAt(server.url, situations);
  const guest = { ...squad, token: await admit(server.url, squad) };
  const phones = await Promise.all([squad, guest].map((member) => phoneOnServer(server, member)));
  const rows = [];
  for (const table of squad.tables) {
    const { play } = await rehearse(table, phones);
    const settled = () => Promise.all(phones.map((phone) => phone.settled().then(() => totalsOf(phone))));
    await play(async (press) => {
      const before = await settled();
      await press({ isSlowed: false });
      for (const [index, after] of (await settled()).entries()) {
        const title = `Traffic of ${index ? 'a watching' : 'the acting'} phone, ${table.title}`;
        rows.push(
          counted(title, (after.bytes - before[index].bytes) / 1000, 'KB', 8),
          counted('…in', after.requests - before[index].requests, 'requests', 1),
        );
      }
    });
  }
  await Promise.all([...phones.map((phone) => phone.close()), server.stop()]);
  return rows;
}
