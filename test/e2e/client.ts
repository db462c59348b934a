import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { buildSchema, getNamedType, isLeafType } from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { storedRecords } from './log';

const schema = buildSchema(readFileSync(join(__dirname, '..', '..', 'schema.graphql'), 'utf8'));

export const rootFields = new Map(
  [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].flatMap((type) =>
    Object.values(type.getFields()).map((field) => [field.name, { ...field, kind: type.name.toLowerCase() }]),
  ),
);

/** One root field with its arguments as variables, whose types the schema gives. */
export function operation(field, variables, selection) {
  const { kind, args, type } = rootFields.get(field);
  const names = Object.keys(variables);
  const list = (each) => (names.length ? `(${names.map(each).join(', ')})` : '');
  const declared = list((name) => `$${name}: ${args.find((arg) => arg.name === name).type}`);
  const fields = isLeafType(getNamedType(type)) ? '' : `{ ${selection} }`;
  return { query: `${kind}${declared} { ${field}${list((name) => `${name}: $${name}`)} ${fields} }`, variables };
}

export function failureOf({ errors }) {
  return errors && { message: errors[0].message, ...errors[0].extensions };
}

export function client(server, token = undefined) {
  const authorization = token && { authorization: `Bearer ${token}` };

  const post = (body) =>
    fetch(`${server.url}/graphql`, {
      method: 'POST',
      // A kept connection would outlive a killed server, and fail the first request after a restart.
      headers: { 'content-type': 'application/json', connection: 'close', ...authorization },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

  const send = async (field, args = {}, selection = '__typename') =>
    (await post(operation(field, args, selection))).json();

  function valueOf(field, result) {
    if (result.errors) throw new Error(`${field} failed: ${JSON.stringify(result.errors)}`);
    return result.data[field];
  }

  /** Any operation over a WebSocket of its own. */
  function socket(field, args = {}, selection = '__typename') {
    const connection = createClient({
      url: `${server.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { ...authorization },
      retryAttempts: 0,
    });
    const results = connection.iterate(operation(field, args, selection));
    const next = () =>
      results.next().then(
        ({ value }) => value,
        (errors) => ({ errors: Array.isArray(errors) ? errors : [{ message: `Closed: ${errors.code}` }] }),
      );
    return {
      /** Undefined once the server has ended it. */
      next,
      /** Pushes may merge, so a test waits for the one that it needs. */
      async until(wanted = (value) => Boolean(value)) {
        for (;;) {
          const value = valueOf(field, await next());
          if (wanted(value)) return value;
        }
      },
      close: () => connection.dispose(),
    };
  }

  return {
    token,
    post,
    send,
    socket,
    call: async (field, args = {}, selection = '__typename') => valueOf(field, await send(field, args, selection)),
    failure: async (field, args = {}, selection = '__typename') => failureOf(await send(field, args, selection)),
  };
}

/** How many appends the store holds, read behind the server's back. */
export async function appends(server) {
  if (server.double) return server.double.log.all.filter(({ stream }) => !stream.startsWith('$')).length;
  if (server.records || server.env.EVENTSTORE_URL) return (await storedRecords(server)).length;
  const db = new Database(join(server.data, 'events.sqlite'), { readonly: true });
  try {
    return db.prepare('SELECT count(*) FROM events').pluck().get();
  } finally {
    db.close();
  }
}

export const nodes = ({ edges }) => edges.map(({ node }) => node);
