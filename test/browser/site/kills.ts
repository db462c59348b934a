import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { seededDice } from '../../bot/choose';
import { processesOf } from '../chromium.cjs';
import { startSquad } from '../steps';
import { onTheSite } from './on-the-site';
import type { SitePhone } from './site-phone';

/** `SITE_KILLS=100 npm test -- site.spec -t killed` is the long run, and `SITE_SEED` makes it another. */
const KILLS = Number(process.env.SITE_KILLS ?? 2);
const SEED = Number(process.env.SITE_SEED ?? 1);

/** Runs in the page. It tells the test at once what the table shows, since the page may not live to be asked. */
function reportMarks() {
  let told = '';
  new MutationObserver(() => {
    const shown = document.querySelector<HTMLElement>('.last-moment');
    const [state, text] = [shown?.querySelector('.save-mark')?.dataset.state, shown?.textContent];
    if (state && told !== text) console.debug(`${state} ${(told = text!)}`);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const numberIn = (text: string) => Number(/action (\d+)/.exec(text)?.[1]);

/** A correction can be made for ever, and its note tells it from every other. */
async function fillIn(phone: SitePhone, action: number) {
  await phone.tap(phone.button(/^Correct$/));
  const tokens = phone.page.getByRole('group', { name: '+1 AP tokens' });
  const fewer = tokens.getByRole('button', { name: 'One fewer' });
  await phone.tap((await fewer.isEnabled()) ? fewer : tokens.getByRole('button', { name: 'One more' }));
  await phone.page.getByLabel('Note (optional)').fill(`action ${action}`);
}

onTheSite('a page that is killed', (site) => {
  test(
    `at ${KILLS} random points in play loses no saved action, and doubles none`,
    async () => {
      const [dice, profile] = [seededDice(SEED), site.profile()];
      const [shownSaved, tally] = [new Set<number>(), {} as Record<string, number>];
      let phone = await site.phoneOn(profile);
      await startSquad(phone);
      const id = await phone.opensTerrain();
      const table = phone.page.url();
      let [actions, saveMs, startMs] = [0, 200, 2000];

      async function listen() {
        await phone.page.addInitScript(reportMarks);
        await phone.page.evaluate(reportMarks);
        phone.page.on('console', (message) => {
          if (/^saved .*action \d/.test(message.text())) shownSaved.add(numberIn(message.text()));
        });
      }

      /** The whole browser goes at every other kill, and else the page's process, with its worker. */
      async function killer(isWhole: boolean) {
        const context = phone.page.context();
        const victims = (await processesOf(context)).filter(({ type }) => isWhole || type === 'renderer');
        return async () => {
          const dead = isWhole ? once(context, 'close') : once(phone.page, 'crash');
          for (const victim of victims) {
            try {
              process.kill(victim.id, 'SIGKILL');
            } catch {
              // It has ended by itself.
            }
          }
          await dead;
          if (!isWhole) await phone.page.close();
          phone = await (isWhole ? site.phoneOn(profile) : site.anotherTab(phone));
          await listen();
        };
      }

      async function saves() {
        await fillIn(phone, ++actions);
        const pending = phone.page.waitForEvent('console', (message) => message.text().startsWith('pending'));
        const tapped = phone.tap(phone.inDialog('Save'));
        // The tap is not waited for, and fails if the page dies first.
        tapped.catch(() => undefined);
        await pending;
      }

      async function reopen() {
        const began = Date.now();
        await phone.page.goto(table);
        await phone.settles();
        await phone.justSaw('Saved');
        await phone.settles();
        startMs = Date.now() - began;
        const log = (await phone.log(id)).map(numberIn);
        expect(log).toEqual([...new Set(log)].toSorted((a, b) => a - b));
        expect([...shownSaved].filter((action) => !log.includes(action))).toEqual([]);
        return log;
      }

      await listen();
      for (let kills = 0; kills < KILLS;) {
        await saves();
        const began = Date.now();
        await phone.justSaw('Saved', `action ${actions}`);
        saveMs = Date.now() - began;

        const isWhole = kills++ % 2 === 0;
        const kill = await killer(isWhole);
        await saves();
        // Most kills come early, while the action is on its way to the disk.
        await pause(dice.next() ** 2 * saveMs * 1.5);
        await kill();
        const wasShown = shownSaved.has(actions);

        if (kills < KILLS && dice.chance(0.2)) {
          // Again, while the next start may be sending what the last page left.
          await phone.page.goto(table);
          const killAgain = await killer(kills++ % 2 === 0);
          await pause(dice.next() * startMs);
          await killAgain();
          tally['killed while starting'] = (tally['killed while starting'] ?? 0) + 1;
        }
        const isKept = (await reopen()).includes(actions);
        const outcome = `${isWhole ? 'browser' : 'page'} killed, ${wasShown ? 'saved' : 'pending'}, ${isKept ? 'kept' : 'not kept'}`;
        tally[outcome] = (tally[outcome] ?? 0) + 1;
      }
      expect(shownSaved.size).toBeGreaterThanOrEqual(actions / 2);
      if (process.env.SITE_KILLS) console.info({ actions, shownSaved: shownSaved.size, ...tally });
    },
    120_000 + KILLS * 30_000,
  );
});
