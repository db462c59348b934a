import { randomUUID } from 'node:crypto';
import { getNullableType, isEnumType, isInputObjectType, isListType } from 'graphql';
import { enumName } from '../../dist/libs/engine/src/graphql/fields';
import { rootFields } from '../e2e/client';
import { sender } from './wire';

/** A value of the rules, as the schema spells it. */
function spelled(value, wrapped) {
  const type = getNullableType(wrapped);
  if (value == null) return value;
  if (isListType(type)) return value.map((each) => spelled(each, type.ofType));
  if (isEnumType(type)) return enumName(value);
  if (!isInputObjectType(type)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, spelled(each, type.getFields()[key].type)]),
  );
}

function argument(field, name, value) {
  return spelled(value, rootFields.get(field).args.find((arg) => arg.name === name).type);
}

/** A squad that owns what the bots play with. */
export async function newSquad(url, bots) {
  const { token, squad } = await sender(url)('mutation { createSquad(name: "Benchmark") { token squad { id } } }');
  const send = sender(url, token);
  for (const { name, entries } of bots) {
    const edit = `mutation($id: ID!, $entry: ${name}BoxEntry!) { edit${name}Box(squadId: $id, entry: $entry) { id } }`;
    for (const entry of entries) await send(edit, { id: squad.id, entry: argument(`edit${name}Box`, 'entry', entry) });
  }
  return { id: squad.id, token };
}

/** The token of one more member. */
export async function admit(url, { id, token }) {
  const { code } = await sender(url, token)('mutation($id: ID!) { invite(squadId: $id, role: PLAYER) { code } }', {
    id,
  });
  const accept = 'mutation($code: String!) { acceptInvitation(code: $code, name: "Player") { token } }';
  return (await sender(url)(accept, { code })).token;
}

export async function startCampaign(url, squad, script) {
  const { name } = script.bot;
  const start = `mutation($id: ID!, $setup: ${name}SetupInput!) { start${name}(squadId: $id, setup: $setup) { id } }`;
  const setup = argument(`start${name}`, 'setup', script.steps[0].action.setUp);
  const { id } = await sender(url, squad.token)(start, { id: squad.id, setup });
  return takeUp(url, squad, script, { id, head: 1 });
}

/** Plays a script on from a campaign's head, as the dashboard would: with a `commandId` and the version that it saw. */
export function takeUp(url, squad, { bot: { name }, steps }, { id, head }) {
  const send = sender(url, squad.token);
  const actions = steps.map(({ action }) => argument(`play${name}`, 'action', action));
  const play = `mutation($id: ID!, $action: ${name}Action!, $version: Int, $commandId: ID) {
    play${name}(campaignId: $id, action: $action, expectedVersion: $version, commandId: $commandId) {
      version head { number }
    }
  }`;

  const campaign = {
    id,
    squad,
    actions,
    head,
    async playNext() {
      const { head } = campaign;
      const reply = await send(play, { id, action: actions[head], version: head, commandId: randomUUID() });
      if (reply.head.number !== head + 1) throw new Error(`Moment ${head + 1} could not be read after it was played.`);
      campaign.head++;
    },
    async playTo(moment = actions.length) {
      while (campaign.head < moment) await campaign.playNext();
      return campaign;
    },
  };
  return campaign;
}

/** A script, played up to a moment by a squad of its own. */
export async function newTable(url, script, moment = 1) {
  return (await startCampaign(url, await newSquad(url, [script.bot]), script)).playTo(moment);
}

/** What the dashboard shows of a V-Sabotage table, less the options. */
export const BOARD = `... on VSabotageState {
  checklist turn phase assumptions { kind key text }
  tokens { dangerInReserve luckInReserve dangerFaceDown luckFaceDown fleeTokens setAside }
  troopers {
    commando { id name } terrain actionPoints bonusTokens wounds critical visible uniform active mayAct done
    items { id name } cards { id name colour note faceDown }
  }
  setup { labels commandos { id } } team { id name } fallen { id name } reserves { id name } medalCards { name colour }
  terrains {
    number name stage parallel status layoutKey alarm objectivesDone entrances armedTnt inForce loose
    counts { objectives { value } entrances { value } } down { id name } replacements { id name } eliminated { id name }
  }
}`;
