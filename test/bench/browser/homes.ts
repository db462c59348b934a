import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStaticHost } from '../../browser/site/static-host';
import { phoneAlone, phoneOnServer } from './phones';

const LAST_CHANGE = readFileSync(join(__dirname, 'last-change.js'), 'utf8');

/** Measures with a phone for each squad, first on the server and then alone. `measure` gives rows of the report. */
export async function onBothHomes(server, squads, measure) {
  const host = await startStaticHost();
  const rows = [];
  for (const [where, phoneOf] of [
    ['', (squad) => phoneOnServer(server, squad)],
    [', on the device alone', (squad) => phoneAlone(host, server, squad)],
  ]) {
    const phones = await Promise.all(squads.map(phoneOf));
    for (const phone of phones) {
      await phone.settled();
      await phone.page.evaluate(LAST_CHANGE);
    }
    rows.push(...(await measure(phones, where)));
    await Promise.all(phones.map((phone) => phone.close()));
  }
  await host.stop();
  return rows;
}
