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
