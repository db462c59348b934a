import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import type { RawLog } from '../raw-play';

const PLAYS_A_PAGE = 100;
const PAGES_NAMED = 10;

/** Says how many of each user's plays the files hold, unless that is all of them. */
export function noticesOfPages(logs: readonly RawLog[]): Message[] {
  const users = new Set(logs.flatMap(({ page }) => page?.user ?? []));
  return [...users].flatMap((user) => {
    const own = logs.filter(({ page }) => page?.user === user);
    const total = Math.max(...own.map(({ page }) => page?.total ?? 0));
    // Pages that were saved on different days overlap.
    const count = new Set(own.flatMap(({ entries }) => entries.map((entry) => entry.keys[0] ?? entry))).size;
    if (count >= total) return [];
    const last = Math.ceil(total / PLAYS_A_PAGE);
    const missing = Array.from({ length: Math.min(last, own.length + PAGES_NAMED + 1) }, (_, at) => at + 1)
      .filter((number) => own.every(({ page }) => page?.number !== number))
      .map(String);
    const pages = missing.length > PAGES_NAMED ? [...missing.slice(0, PAGES_NAMED - 1), '…', String(last)] : missing;
    return say('log.pages', { count, total, size: PLAYS_A_PAGE, missing: pages.length, pages });
  });
}
