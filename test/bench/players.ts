import { randomUUID } from 'node:crypto';
import { getNullableType, isEnumType, isInputObjectType, isListType } from 'graphql';
import { enumName } from '../../dist/libs/engine/src/graphql/fields';
import { rootFields } from '../e2e/client';
import { operation } from './operations';
import { openSocket, sender } from './wire';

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

/** Plays a script on from a campaign's head, with the dashboard's mutation. */
export function takeUp(url, squad, { bot: { name }, steps }, { id, head }) {
  const send = sender(url, squad.token);
  const actions = steps.map(({ action }) => argument(`play${name}`, 'action', action));
  const play = operation(`Play${name}`);

  const campaign = {
    id,
    game: name,
    squad,
    actions,
    head,
    async playNext() {
      const { head } = campaign;
      const reply = await send(play, {
        campaignId: id,
        action: actions[head],
        expectedVersion: head,
        commandId: randomUUID(),
      });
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

/** A member's socket with all that a phone at the table subscribes to. It resolves once the phone has caught up. */
export async function watch(url, { id, game, squad }, token = squad.token) {
  const { subscribe, close } = await openSocket(url, token);
  subscribe(operation('SquadChanged'), { squadId: squad.id });
  const table = subscribe(operation(`${game}TableChanged`), { squadId: squad.id, campaignId: id });
  const copy = subscribe(operation('LogCopy'), { ends: '{}' });
  await Promise.all([table.until(() => true), copy.until(({ hasMore }) => !hasMore)]);
  return {
    table: () => table.latest.campaign,
    sees: (version) => table.until(({ campaign }) => campaign.version >= version),
    close,
  };
}

/** Gives how to play the next action as a phone does, which has to wait for its table before it can play another. */
export async function playAtTable(url, campaign) {
  const phone = await watch(url, campaign);
  return () => Promise.all([phone.sees(campaign.head + 1), campaign.playNext()]);
}
