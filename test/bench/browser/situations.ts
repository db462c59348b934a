import { newSquad } from '../players';
import { sender } from '../wire';

const terrain = {
  game: 'VSabotage',
  setup: { operations: ['greatsword'], modes: ['XP'], commandos: ['SNIPER', 'MEDIC', 'SAPPER', 'SCOUT'] },
};
const mission = { game: 'Mandalorian', setup: { mission: 'MERCENARY_B', board: 1, players: 2 } };

/**
 * The tables at which a press is measured. `press` names the button that plays an action, which is in the dialog of
 * `menu` if `inMenu`. Opening `menu` is the tap that needs no request.
 */
export const situations = [
  {
    ...terrain,
    title: 'V-Sabotage, key moments',
    actions: [{ beginKeyMoments: true }],
    menu: /^Big kill/,
    press: /^Sniper · Wound$/,
  },
  {
    ...terrain,
    title: 'V-Sabotage, live log',
    actions: [{ beginLiveLog: true }, { proceed: true }],
    menu: /^Move/,
    press: /^Wound/,
  },
  {
    ...mission,
    title: 'The Mandalorian, key moments',
    actions: [],
    menu: /^Display settings/,
    press: /^The Mudhorn left the board/,
  },
  {
    ...mission,
    title: 'The Mandalorian, live log',
    actions: [{ beginLiveLog: true }],
    menu: /^Move$/,
    press: /^Skill card.*: 1/,
    inMenu: true,
  },
];

/** A squad with a campaign for each situation. Earlier missions are lost, so that the same challenges stay open. */
export async function squadAt(url, chosen, { earlierMissions = 0 } = {}) {
  const squad = await newSquad(url, [{ name: 'Mandalorian', entries: [{ envelope: 'opened' }] }]);
  const send = sender(url, squad.token);
  const tables = [];
  for (const situation of chosen) {
    const { game, setup, actions } = situation;
    const lost = { ...setup, outcome: { result: 'LOST' } };
    const [first, ...later] = [...Array(earlierMissions).fill(lost), setup];
    const start = `mutation($id: ID!, $setup: ${game}SetupInput!) { start${game}(squadId: $id, setup: $setup) { id } }`;
    const play = `mutation($id: ID!, $action: ${game}Action!) { play${game}(campaignId: $id, action: $action) { id } }`;
    const { id } = await send(start, { id: squad.id, setup: first });
    for (const action of [...later.map((setUp) => ({ setUp })), ...actions]) await send(play, { id, action });
    tables.push({ ...situation, id });
  }
  return { ...squad, tables };
}
