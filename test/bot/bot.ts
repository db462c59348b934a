import assert from 'node:assert/strict';
import {
  foldEvents,
  auditsOf,
  initialFoldedState,
  play,
  prospectsOf,
  replaceAudits,
  spansToReaudit,
} from '@debrief/game';
import { foldTo, SNAPSHOT_EVERY, undo } from '@debrief/timeline';
import { seeded } from '../../libs/game/src/testing/fixtures';
import { seededDice } from './choose';

const MOST_MOMENTS = 5000;
const stored = (value) => JSON.parse(JSON.stringify(value));

/** Plays one whole campaign, and throws at the first property that does not hold. `watch` sees every moment. */
export function playCampaign(playerOf, seed, watch = () => {}) {
  const player = playerOf(seed, seededDice(seed));
  const { game, box } = player;
  const random = seeded(seed);
  const moments = [];
  let folded = initialFoldedState(game);
  let progress = {};
  let move = { action: { setUp: player.setUp } };

  for (;;) {
    const number = moments.length + 1;
    const { action, member = 'player-1' } = move;
    const fail = (what) => assert.fail(`Seed ${seed}, moment ${number}, ${JSON.stringify(action)}: ${what}`);
    const played = play(game, folded, action, { box, progress, random, member }, number);
    if ('refusal' in played) fail(`refused ${JSON.stringify(played.refusal)}`);
    const audits = (of) =>
      spansToReaudit(folded.challengeState, played.folded.challengeState).flatMap((span) => auditsOf(game, of, span));
    progress = replaceAudits(progress, audits(folded), audits(played.folded));
    folded = played.folded;
    moments.push({ number, parent: number - 1 || null, depth: number, events: played.events, folded });

    const wrong = player.misplaced(folded.state, played.events);
    if (wrong) fail(wrong);
    watch(moments.at(-1), game);
    if (player.isOver(folded.state)) break;
    if (number > MOST_MOMENTS) fail('the campaign does not end');
    move = player.next(folded.state) ?? fail('stuck');
  }

  checkReplay(game, seed, moments);
  for (const span of Object.keys(folded.challengeState.auditsChangedAt).map(Number)) {
    const open = prospectsOf(game, folded, span).filter(({ standing }) => standing === 'possible');
    const undecided = open
      .map(({ challenge }) => challenge)
      .filter((id) => player.undecidedIsFault(folded.state, span, id));
    assert.deepEqual(undecided, [], `Seed ${seed}: undecided on the complete log of span ${span}`);
  }
  return { moments, folded, progress };
}

/** Folds the stored events again, then undoes them one by one, reading states back through the snapshots. */
function checkReplay(game, seed, moments) {
  const log = stored(moments.map(({ number, parent, depth, events }) => ({ number, parent, depth, events })));
  const step = (folded, { events, number }) => foldEvents(game, folded, events, number);
  const same = (folded, number, what) =>
    assert.equal(
      JSON.stringify(folded),
      JSON.stringify(moments[number - 1].folded),
      `Seed ${seed}: ${what} differs at ${number}`,
    );
  same(log.reduce(step, initialFoldedState(game)), log.length, 'the replay');

  const known = (number) => (number % SNAPSHOT_EVERY ? undefined : stored(moments[number - 1].folded));
  const replay = { initial: initialFoldedState(game), known, load: (number) => log[number - 1], step };
  let head = log.at(-1);
  for (;;) {
    const moved = undo({ head, place: replay.load, lineAt: (depth) => depth }, head.number);
    if (typeof moved === 'string') break;
    head = replay.load(moved.to);
    if (head.number % 23 === 1) same(foldTo(head.number, replay), head.number, 'the state after undo');
  }
  assert.equal(head.number, 1, `Seed ${seed}: undoing everything stops at ${head.number}`);
}
