import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { debrief } from './server';

/** A request to one of the routes for files. */
export function fileRequest(server, who, path, { body = undefined, ...headers } = {}) {
  return fetch(`${server.url}/files/${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { connection: 'close', ...(who?.token && { authorization: `Bearer ${who.token}` }), ...headers },
    body,
    duplex: 'half',
  });
}

export async function refusalOf(request) {
  const response = await request;
  const [{ message, extensions }] = (await response.json()).errors;
  return `${response.status} ${extensions.code}: ${message}`;
}

/** What `debrief verify` says of a new certificate. */
export async function verified(server, who, args) {
  const file = join(server.data, 'certificate');
  writeFileSync(file, (await who.call('certifyChallenge', args, 'text')).text);
  return debrief(['verify', file]);
}
