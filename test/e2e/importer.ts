import { parse } from 'csv-parse/sync';
import { fileRequest } from './files';
import { newSquad } from './squad';

/** A new squad, with the steps of an import. `bring` leaves out the plays that lack a mission or a result. */
export async function importerOn(server) {
  const squad = await newSquad(server);
  const { squadId, owner } = squad;
  const file = (name, options) => fileRequest(server, owner, `squads/${squadId}/${name}`, options);
  const preview = async (body) => (await file('play-log', { body })).json();
  const inputsOf = async (body) =>
    (await preview(body)).plays.flatMap(({ input, mission, result }) =>
      mission && result ? { ...input, mission, result } : [],
    );
  const send = async (plays, args = {}) =>
    (await owner.call('importPlays', { squadId, plays, ...args }, 'added')).added;
  return {
    ...squad,
    preview,
    inputsOf,
    send,
    bring: async (body) => send(await inputsOf(body)),
    csv: async (name, options = {}) => Buffer.from(await (await file(name, options)).arrayBuffer()),
    async verdicts(game) {
      const { challenges } = await squad.read(`challenges(game: ${game}) { challenge { id } audits { box verdict } }`);
      return challenges.flatMap(({ challenge, audits }) =>
        audits.map(({ box, verdict }) => [challenge.id.split('.').at(-1), box, verdict].filter(Boolean).join(' ')),
      );
    },
  };
}

export const rowsOf = (csv) => parse(csv, { bom: true, columns: true });
