import { newSquad, startCampaign } from '../players';
import { bots, longScript } from '../scripts';
import { repeat } from '../timing';
import { sender } from '../wire';

const PLAYS_IN_A_CALL = 50;

export const IMPORT = `mutation($squad: ID!, $plays: [LoggedPlayInput!]!) {
  importPlays(squadId: $squad, plays: $plays) { added }
}`;

/** As many as one call takes, of both games. Each of them earns something. */
export function playsOf(call) {
  return Array.from({ length: PLAYS_IN_A_CALL }, (_, at) => ({
    keys: [`bgg:${call * PLAYS_IN_A_CALL + at}`],
    source: 'BGG',
    result: 'WON',
    ...(at % 2
      ? { game: 'MANDALORIAN', mission: `story-${1 + (call % 4)}`, options: ['expert'], characters: ['xian', 'burg'] }
      : { game: 'V_SABOTAGE', mission: 'operation:snowflake', options: ['veteran'], characters: ['scout', 'sniper'] }),
  }));
}

/** A squad with years of play: imported plays, a campaign of many missions, and a long live log. */
export async function largeSquad(url, { plays, missions, moments }) {
  const squad = await newSquad(url, Object.values(bots));
  const send = sender(url, squad.token);
  const live = await (await startCampaign(url, squad, longScript(bots.vSabotage, moments))).playTo();

  const won = (at) => `{ mission: STORY_${1 + (at % 4)}, difficulty: EXPERT, outcome: { result: WON } }`;
  const { id } = await send(`mutation { startMandalorian(squadId: "${squad.id}", setup: ${won(0)}) { id } }`);
  await repeat(missions - 1, (at) =>
    send(`mutation { playMandalorian(campaignId: "${id}", action: { setUp: ${won(at + 1)} }) { id } }`),
  );
  await repeat(plays / PLAYS_IN_A_CALL, (call) => send(IMPORT, { squad: squad.id, plays: playsOf(call + 1) }));
  return { ...squad, missions: { id, head: missions }, live: { id: live.id, head: moments, second: live.actions[1] } };
}
