import { randomUUID } from 'node:crypto';
import { operation } from '../e2e/client';

export const PAGE = 'fromStart records hasMore';

/** The pages of `logCopy`, until it has no more. */
export async function pagesOf(member, ends) {
  const socket = member.socket('logCopy', { ends }, PAGE);
  const pages = [await socket.until()];
  while (pages.at(-1).hasMore) pages.push(await socket.until());
  await socket.close();
  return pages;
}

/** A member's copy in the worker, and the commands that wait. */
export function copyOf(device, member, name = randomUUID()) {
  const request = (sent) => ({
    path: '/graphql',
    headers: { authorization: `Bearer ${member.token}` },
    body: JSON.stringify(sent),
  });
  const copy = {
    name,
    waiting: [],
    async fill() {
      for (const page of await pagesOf(member, await device.copies('ends', name)))
        await device.copies('add', name, page);
    },
    async answer(sent) {
      const reply = await device.copies('forecast', name, copy.waiting, request(sent));
      return reply && JSON.parse(reply.body);
    },
    send: (field, args, selection) => copy.answer(operation(field, args, selection)),
    queue(field, args, selection = 'version') {
      copy.waiting.push(operation(field, { commandId: randomUUID(), ...args }, selection));
      return copy.answer(copy.waiting.at(-1));
    },
  };
  return copy;
}
