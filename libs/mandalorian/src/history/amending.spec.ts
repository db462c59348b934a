import {
  Amendment,
  drawRecorder,
  foldMoment,
  initialFoldedState,
  placeholderRandom,
  play,
  runToEnd,
  amendmentSteps,
} from '@debrief/game';
import { seeded } from '../../../game/src/testing/fixtures';
import { stockedBox } from '../testing/missions';
import { mandalorian } from '..';

const box = stockedBox();

/** Plays `[member, action]` pairs, where an action may depend on the state, and gives what comes of some edits. */
function amended(script, edits) {
  const line = [];
  let head = initialFoldedState(mandalorian);
  for (const [by, asked] of script) {
    const [number, action] = [line.length + 1, typeof asked === 'function' ? asked(head.state) : asked];
    const { random, drawn: draws } = drawRecorder(seeded(1));
    const { events, refusal } = play(mandalorian, head, action, { box, progress: {}, member: by, random }, number);
    if (refusal) throw new Error(`Moment ${number} was refused: ${JSON.stringify(refusal)}`);
    line.push({ number, by, at: '', action, events, draws, edition: 0 });
    head = foldMoment(mandalorian, head, line.at(-1));
  }
  const context = { box, progress: {}, edition: 0 };
  const amending = {
    base: initialFoldedState(mandalorian),
    head,
    context,
    boxAt: () => box,
    member: 'snoop',
    now: '',
    random: placeholderRandom,
    number: 100,
  };
  const amendment = new Amendment(mandalorian, amending);
  const outcomes = amendmentSteps(line, edits, true).steps.map((step) => amendment.take(step));
  return {
    head: head.state,
    state: runToEnd(amendment.close()).folded.state,
    blind: outcomes.some(({ blind }) => blind),
    barred: outcomes.flatMap(({ step, refusal }) =>
      refusal?.message.key === 'amend.dealt-otherwise' ? step.after : [],
    ),
  };
}

const setUp = (digital) => [
  'snoop',
  { setUp: { mission: 'advanced-1', mode: 'sandbox', players: 2, characters: ['mandalorian', 'ig-11'], digital } },
];
const seated = (digital) => [setUp(digital), ['holder', { takeSeats: [1] }], ['snoop', { takeSeats: [2] }]];
const live = ['snoop', { beginLiveLog: true }];
const ended = ['snoop', { endMission: { result: 'won' } }];
const enters = (card) => ['holder', { enterMotivation: { seat: 1, card } }];
const strike = (moment) => ({ how: 'strike', moment });
const insert = (moment, action) => ({ how: 'insert-after', moment, action });
const playsFirstCard = (slot) => ['holder', ({ seats }) => ({ playCard: { slot, card: seats[0].hand[0] } })];

test('an edit that leaves the cards alone keeps every hand, and every card played from one', () => {
  const script = [
    ...seated(['skills', 'motivations']),
    live,
    playsFirstCard('move'),
    playsFirstCard('attack'),
    ['holder', { proceed: true }],
  ];
  const { head, state, blind, barred } = amended(script, [insert(4, { harm: { character: 'ig-11', amount: 1 } })]);
  expect([state.seats, state.figures[1].damage, blind, barred]).toEqual([head.seats, 1, false, []]);
});

test('taking another’s seat before the deal gets a new deal, not theirs', () => {
  const { blind } = amended([...seated(['skills']), live], [insert(3, { override: { action: { takeSeats: [1] } } })]);
  expect(blind).toBe(true);
});

test('a card that another put back is not shown to whoever plans in the past', () => {
  const plans = { playCard: { slot: 'plan', strength: 1 } };
  const script = [
    ...seated(['planning']),
    live,
    ['holder', plans],
    ['holder', ({ planning }) => ({ plan: { putBack: planning.drawn[0] } })],
  ];
  expect(amended(script, [insert(6, { correct: { seat: 2 } }), insert(6, plans)]).blind).toBe(true);
});

test('once a hand is no longer as it was, whether it holds a card is not asked', () => {
  const script = [...seated(['skills']), live, playsFirstCard('move'), playsFirstCard('attack')];
  expect(amended(script, [strike(5)]).barred).toEqual([6]);
});

test.each([
  ['a correction of it is struck', [...seated([]), enters('traitor'), enters('loyal'), ended], [strike(5)]],
  ['the next mission’s set-up is struck', [...seated([]), enters('traitor'), ended, setUp([]), ended], [strike(6)]],
])('ma.advanced.motivation: a card that was never shown stays hidden when %s', (_, script, edits) => {
  const { state } = amended([...script, ['holder', { showMotivation: { seat: 1, card: 'loyal' } }]], edits);
  expect(state.seats[0]).toMatchObject({ motivation: 'traitor', shown: false });
});

test('ma.advanced.motivation: what was shown for an earlier mission stays that card, of that mission', () => {
  const played = [enters('traitor'), ended, setUp([]), enters('traitor'), enters('loyal'), ended, setUp([])];
  const script = [...seated([]), ...played, ['holder', { showMotivation: { mission: 2, seat: 1 } }]];
  const shown = (edit) =>
    amended(script, [edit]).state.missions.map(({ seats: [seat] = [] }) => (seat?.shown ? seat.motivation : null));
  expect(shown(strike(8))).toEqual([null, 'loyal', null]);
  const another = { setUp: { mission: 'story-1', outcome: { result: 'won' } } };
  expect(shown(insert(5, another))).toEqual([null, null, 'loyal', null]);
});

describe('a switch to table draws', () => {
  const drawAtTable = ['snoop', { drawAtTable: true }];
  const planning = [...seated(['planning']), live, ['holder', { playCard: { slot: 'plan', strength: 2 } }]];

  test.each(['defend', 'retaliate', 'strategize', 'other'])('struck, does not ask whether a %s was drawn', (keep) => {
    expect(amended([...planning, drawAtTable, ['holder', { plan: { keep } }]], [strike(6)]).barred).toEqual([7]);
  });

  test('inserted, does not bring a card that was put back into the open', () => {
    const putsBack = ['holder', ({ planning: { drawn } }) => ({ plan: { putBack: drawn[0] } })];
    expect(amended([...planning, putsBack], [insert(5, drawAtTable[1])]).barred).toEqual([6]);
  });

  test('kept, keeps what was planned after it', () => {
    const script = [...planning, drawAtTable, ['holder', { plan: { keep: 'defend' } }]];
    const { state, barred } = amended(script, [insert(4, { harm: { character: 'ig-11' } })]);
    expect([state.figures[0].planning, barred]).toEqual([['defend'], []]);
  });
});
