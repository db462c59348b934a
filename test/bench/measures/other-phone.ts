import { setTimeout as pause } from 'node:timers/promises';
import { phoneOnServer } from '../browser/phones';
import { AFTERMATH_MS, rehearse } from '../browser/rehearsal';
import { timedTap } from '../browser/screen';
import { situations, squadAt } from '../browser/situations';
import { operation } from '../operations';
import { hostReactClient } from '../peers/boardgame-react';
import { installPeers } from '../peers/install';
import { admit } from '../players';
import { serve } from '../processes';
import { compared } from '../report';
import { interleaved } from '../timing';
import { sender } from '../wire';

const PLAN = { warmUp: 1, rounds: 19 };

/** The table's data and each phone's page, before the press and after it. */
function copiesOf({ play }, phones, askForTable) {
  const copy = async () => ({
    table: await askForTable(),
    pages: await Promise.all(phones.map(({ page }) => page.evaluate('stopwatch.copy()'))),
  });
  return play(async (press) => [await copy(), await press({ isSlowed: false }).then(copy)]);
}

/** The same press on boardgame.io's screens. Any click there makes a move, so a second one takes it back. */
async function peerMatch(peer, screens, table, copies) {
  const pagesOf = (index) => copies.map(({ pages }) => pages[index]);
  const server = await peer.newMatch(
    copies.map((copy) => copy.table),
    new Map(screens.map((screen, index) => [screen, pagesOf(index)])),
  );
  const [before, after] = copies.map(
    ({ pages }) => new Map(screens.map((screen, index) => [screen, pages[index].text])),
  );
  async function play() {
    const { ms } = await timedTap(table.press, after);
    await screens[0].page.locator('.console').dispatchEvent('click');
    for (const [screen, text] of before) await screen.until(text);
    await pause(AFTERMATH_MS);
    return ms;
  }
  return { play, stop: server.stop };
}

/** From a press on one phone until another has painted the table, beside boardgame.io in the same two browsers. */
export async function otherPhone() {
  installPeers();
  const [server, peer] = [await serve(), await hostReactClient()];
  const squad = await squadAt(server.url, situations);
  const guest = { ...squad, token: await admit(server.url, squad) };
  const phones = await Promise.all([squad, guest].map((member) => phoneOnServer(server, member)));
  const screens = await Promise.all(phones.map((phone) => phone.newScreen()));
  const rows = [];
  for (const table of squad.tables) {
    const ourMatch = await rehearse(table, phones);
    const askForTable = () =>
      sender(server.url, guest.token)(operation(`${table.game}Table`), { campaignId: table.id });
    const theirMatch = await peerMatch(peer, screens, table, await copiesOf(ourMatch, phones, askForTable));
    const { ours, theirs } = await interleaved({ ours: ourMatch.play, theirs: theirMatch.play }, PLAN);
    await theirMatch.stop();
    rows.push(
      compared(`Until another phone has painted it, ${table.title}`, ours, 'boardgame.io', theirs, { most: 1 }),
    );
  }
  await Promise.all([...phones.map((phone) => phone.close()), server.stop(), peer.close()]);
  return rows;
}
