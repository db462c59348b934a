import { onBothHomes } from '../browser/homes';
import { situations, squadAt } from '../browser/situations';
import { serve } from '../processes';
import { compared } from '../report';
import { interleaved, repeat } from '../timing';
import { sender } from '../wire';

const PLAN = { warmUp: 1, rounds: 7 };
const [terrain, mission] = ['VSabotage', 'Mandalorian'].map((name) => situations.find(({ game }) => game === name));
const START = 'mutation($id: ID!, $setup: VSabotageSetupInput!) { startVSabotage(squadId: $id, setup: $setup) { id } }';
const PLAY = 'mutation($id: ID!, $action: VSabotageAction!) { playVSabotage(campaignId: $id, action: $action) { id } }';
const ARCHIVE = 'mutation($id: ID!) { archiveCampaign(campaignId: $id, archived: true) { id } }';

/** A squad at a terrain and at a mission, that has lost so many of each before. It also has one archived game. */
async function squadAfter(url, earlier) {
  const squad = await squadAt(url, [mission], { earlierMissions: earlier });
  const send = sender(url, squad.token);
  const start = async () => (await send(START, { id: squad.id, setup: terrain.setup })).id;
  await repeat(earlier, async () => send(PLAY, { id: await start(), action: { debriefTerrain: { result: 'LOST' } } }));
  const archived = await start();
  await send(ARCHIVE, { id: archived });
  await start();
  return { ...squad, archived };
}

/** Restoring and archiving a game makes the page forget its answers, so the squad's screen has to fetch them all. */
async function openAfterChange({ page, slowly }, { id, archived }) {
  await page.evaluate((path) => goTo(path), `/campaigns/${archived}`);
  for (const name of ['Restore', 'Archive']) await page.getByRole('button', { name }).press('Enter');
  await page.getByRole('button', { name: 'Restore' }).waitFor();
  await page.evaluate('untilLastChange(() => true)');
  const open = (path) => {
    const timing = untilLastChange(() => document.querySelector('.folder'));
    goTo(path);
    return timing;
  };
  return (await slowly(() => page.evaluate(open, `/squads/${id}`))).ms;
}

/** Opening the squad's screen with 500 games of each kind, beside the first of each. */
export async function squadScreen() {
  const server = await serve();
  const squads = [await squadAfter(server.url, 499), await squadAfter(server.url, 0)];
  const rows = await onBothHomes(server, squads, async (phones, where) => {
    const [many, first] = squads.map((squad, side) => () => openAfterChange(phones[side], squad));
    const times = await interleaved({ many, first }, PLAN);
    return [compared(`The squad screen, 1,000 games${where}`, times.many, 'the first', times.first, { most: 1.2 })];
  });
  await server.stop();
  return rows;
}
