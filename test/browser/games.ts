import { nodes } from '../e2e/client';
import { newSquad } from '../e2e/squad';
import type { Device, Table } from './table';

/** A campaign laid out through the API, for tests that are not about getting there. */
async function laidOut(
  table: Table,
  game: 'VSabotage' | 'Mandalorian',
  setup: object,
  actions: object[],
  entries: object[],
) {
  const squad = await newSquad(table.server());
  const { squadId, owner } = squad;
  for (const entry of entries) await owner.call(`edit${game}Box`, { squadId, entry });
  const { id } = await owner.call(`start${game}`, { squadId, setup }, 'id');
  const play = (action: object, member = owner) =>
    member.call(`play${game}`, { campaignId: id, action }, 'head { number }');
  for (const action of actions) await play(action);
  const path = `/campaigns/${id}`;

  const summaries = async () =>
    nodes((await owner.call('campaign', { id }, 'moments(first: 100) { edges { node { summary } } }')).moments).map(
      ({ summary }) => summary,
    );

  return {
    ...squad,
    id,
    path,
    play,
    /** What the server holds since the game was laid out. */
    log: async () => (await summaries()).slice(1 + actions.length),
    /** One of the owner's devices, at the table unless told otherwise. */
    async open(device: Device = {}, screen = '/table') {
      const phone = await table.phone({ credential: { squadId, token: owner.token }, ...device });
      await phone.page.goto(path + screen);
      await phone.sees(phone.page.getByRole('heading', { level: 1 }));
      return phone;
    },
  };
}

export const commandoPhase = [{ beginLiveLog: true }, { proceed: true }];

export const terrain = (table: Table, actions: object[] = commandoPhase, setup = {}, entries: object[] = []) =>
  laidOut(
    table,
    'VSabotage',
    { operations: ['greatsword'], modes: ['XP'], commandos: ['SNIPER', 'MEDIC'], ...setup },
    actions,
    entries,
  );

export const mission = (table: Table, actions: object[] = [], setup = {}, entries: object[] = []) =>
  laidOut(table, 'Mandalorian', { mission: 'STORY_1', players: 2, ...setup }, actions, [
    { envelope: 'OPENED' },
    ...entries,
  ]);
