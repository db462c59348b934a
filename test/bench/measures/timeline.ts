import { onBothHomes } from '../browser/homes';
import { newSquad, startCampaign } from '../players';
import { serve } from '../processes';
import { compared, counted } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved } from '../timing';

const PLAN = { warmUp: 1, rounds: 11 };
/** Where the slider is let go, as parts of its length. None comes twice, so no answer is in the page's memory. */
const STOPS = [0.45, 0.85, 0.15, 0.65, 0.25, 0.75, 0.35, 0.55, 0.2, 0.8, 0.4, 0.6];

/** Drags from the end of a timeline. The time runs from the slider's last move until the page has stopped changing. */
async function drag({ page, slowly }, campaign, stop) {
  await page.evaluate((path) => goTo(path), `/campaigns/${campaign.id}/timeline`);
  await page.evaluate(
    `untilLastChange(() => document.querySelector('.scrubber input')?.value == ${campaign.head - 1})`,
  );
  const { x, y, width, height } = await page.locator('.scrubber input[type=range]').boundingBox();
  await page.mouse.move(x + width - 1, y + height / 2);
  await page.evaluate(() => {
    const slider = document.querySelector('.scrubber input');
    // The scripts have no undo, so a moment's number is its place on the slider.
    window.dragged = untilLastChange(
      () =>
        !slider.matches(':active') &&
        slider.value < slider.max - 1 &&
        slider.ariaValueText.replace(/\D/g, '') == slider.valueAsNumber + 1,
    );
  });
  return slowly(async () => {
    await page.mouse.down();
    await page.mouse.move(x + width * stop, y + height / 2, { steps: 8 });
    await page.mouse.up();
    return page.evaluate('dragged');
  });
}

/** Campaigns of 10,000 moments, beside their first 100. One squad holds them all. */
export async function timeline() {
  const server = await serve();
  const squad = await newSquad(server.url, Object.values(bots));
  const games = [];
  for (const bot of Object.values(bots)) {
    const script = longScript(bot, 10_000);
    const playTo = async (moment) => (await startCampaign(server.url, squad, script)).playTo(moment);
    games.push({ title: bot.title, short: await playTo(100), long: await playTo(10_000) });
  }

  const rows = await onBothHomes(server, [squad], async ([phone], where) => {
    const own = [];
    for (const { title, short, long } of games) {
      let blank = 0;
      const side =
        (campaign, stops = [...STOPS]) =>
        async () => {
          const { ms, blankFrames } = await drag(phone, campaign, stops.shift());
          blank += blankFrames;
          return ms;
        };
      const times = await interleaved({ long: side(long), short: side(short) }, PLAN);
      own.push(
        compared(`Dragging the timeline of 10,000 moments, ${title}${where}`, times.long, 'of 100', times.short, {
          most: 1.2,
        }),
        counted('…blank frames in all its drags', blank, 'frames', 0),
      );
    }
    return own;
  });
  await server.stop();
  return rows;
}
