import assert from 'node:assert/strict';
import { advance, auditsOf, emptyTable, play, prospectsOf, replaceAudits, unsettledSpans } from '@debrief/game';
import { foldTo, SNAPSHOT_EVERY, undo } from '@debrief/timeline';
import { vSabotage } from '@debrief/v-sabotage';
import { seeded } from '../../libs/v-sabotage/src/testing/game';
import { choose, objectivesAreDone, seededDice } from './choose';
import { misplaced } from './conservation';
import { modeCombinations, someBox, someSetUp } from './set-ups';

const MOST_MOMENTS = 5000;
const viewer = { member: 'bot' };
const stored = (value) => JSON.parse(JSON.stringify(value));

/** Plays one whole campaign, and throws at the first property that does not hold. `watch` sees every moment. */
export function playCampaign(seed, watch = () => {}) {
  const dice = seededDice(seed);
  const box = someBox(dice);
  const random = seeded(seed);
  const added = { danger: 0, luck: 0 };
  const moments = [];
  let table = emptyTable(vSabotage);
  let progress = {};
  let action = { setUp: someSetUp(dice, box, modeCombinations[seed % modeCombinations.length]) };

  for (;;) {
    const number = moments.length + 1;
    const fail = (what) => assert.fail(`Seed ${seed}, moment ${number}, ${JSON.stringify(action)}: ${what}`);
    const played = play(vSabotage, table, action, { box, progress, random }, number);
    if ('refusal' in played) fail(`refused ${JSON.stringify(played.refusal)}`);
    const audits = (of) =>
      unsettledSpans(table.tally, played.table.tally).flatMap((span) => auditsOf(vSabotage, of, span));
    progress = replaceAudits(progress, audits(table), audits(played.table));
    table = played.table;
    moments.push({ number, parent: number - 1 || null, depth: number, events: played.events, table });

    for (const event of played.events) if (event.type === 'TokensAdded') added[event.pile] += event.count;
    const wrong = misplaced(table.state, added);
    if (wrong) fail(wrong);
    const view = vSabotage.view(table.state, viewer);
    watch(moments.at(-1), view);
    if (view.status !== 'playing') break;
    if (number > MOST_MOMENTS) fail('the campaign does not end');
    action = choose(dice, view.options, objectivesAreDone(view.terrains)) ?? fail('stuck');
  }

  checkReplay(seed, moments);
  checkDecided(seed, table);
  return { moments, table, progress };
}

/** Folds the stored events again, then undoes them one by one, reading each state back through the snapshots. */
function checkReplay(seed, moments) {
  const log = stored(moments.map(({ number, parent, depth, events }) => ({ number, parent, depth, events })));
  const step = (table, { events, number }) => advance(vSabotage, table, events, number);
  const same = (table, number, what) =>
    assert.equal(
      JSON.stringify(table),
      JSON.stringify(moments[number - 1].table),
      `Seed ${seed}: ${what} differs at ${number}`,
    );
  same(log.reduce(step, emptyTable(vSabotage)), log.length, 'the replay');

  const known = (number) => (number % SNAPSHOT_EVERY ? undefined : stored(moments[number - 1].table));
  const replay = { initial: emptyTable(vSabotage), known, load: (number) => log[number - 1], step };
  let head = log.at(-1);
  for (;;) {
    const moved = undo({ head, place: replay.load, lineAt: (depth) => depth }, head.number);
    if (typeof moved === 'string') break;
    head = replay.load(moved.to);
    if (head.number % 23 === 1) same(foldTo(head.number, replay), head.number, 'the state after undo');
  }
  assert.equal(head.number, 1, `Seed ${seed}: undoing everything stops at ${head.number}`);
}

function checkDecided(seed, table) {
  for (const { number, log } of vSabotage.view(table.state, viewer).terrains) {
    const open =
      log === 'live' ? prospectsOf(vSabotage, table, number).filter(({ standing }) => standing === 'possible') : [];
    assert.deepEqual(
      open.map(({ challenge }) => challenge),
      [],
      `Seed ${seed}: undecided on the complete log of terrain ${number}`,
    );
  }
}
