import { setTimeout as pause } from 'node:timers/promises';
import { timedTap } from './screen';

/** For the work that follows a paint, such as saving to storage, so that it does not fall on the next sample. */
export const AFTERMATH_MS = 100;

/**
 * Opens a table on some phones, of which the first one acts. It plays the table's action once and undoes it, to learn
 * what each screen says in the end. Every later press starts from the same table, and is timed until that whole text.
 */
export async function rehearse(table, phones) {
  const [actor] = phones;
  const tap = async (name) => (await actor.aimAt(name))();
  const settled = async (before = undefined) =>
    new Map(await Promise.all(phones.map(async (phone) => [phone, await phone.settled(before?.get(phone))])));

  await Promise.all(phones.map((phone) => phone.open(table)));
  const opened = await settled();
  if (table.inMenu) await tap(table.menu);
  await tap(table.press);
  const played = await settled(opened);
  await tap(/^Undo/);
  const undone = await settled(played);
  await tap(table.menu);
  const menu = new Map([[actor, await actor.settled(undone.get(actor))]]);

  async function leaveBy(name) {
    await tap(name);
    for (const [phone, text] of undone) await phone.until(text);
    await actor.page.evaluate('scrollTo(0, 0)');
    await pause(AFTERMATH_MS);
  }
  await leaveBy(/^Close$/);

  return {
    /** The tap that needs no request. */
    async openMenu() {
      const { ms } = await timedTap(table.menu, menu);
      await leaveBy(/^Close$/);
      return ms;
    },

    /** Plays the action and undoes it. `measure` is given the press, to run in whatever way it measures. */
    async play(measure = async (press) => (await press()).ms) {
      if (table.inMenu) await tap(table.menu).then(() => actor.until(menu.get(actor)));
      const sample = await measure((options) => timedTap(table.press, played, options));
      await leaveBy(/^Undo/);
      return sample;
    },
  };
}
