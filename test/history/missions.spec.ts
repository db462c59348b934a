import { CompareMoments } from '@debrief/campaigns';
import { auditedSpans, auditsOf } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { VerdictLog } from '@debrief/squads';
import { translate } from '../../libs/engine/src/graphql/translate';
import { ALL, newService, squadIn } from './service';

let service;
let squads = 0;
beforeAll(async () => (service = await newService()));
afterAll(() => service.close());

const HUNTER = 'ma.challenge.expert-bounty-hunter';
const SIGNET = 'ma.challenge.signet';
const strike = (moment) => ({ how: 'strike', moment });
const setUp = (mission, more = {}) => ({ setUp: { mission, difficulty: 'expert', ...more } });
const recorded = (mission, result, more = {}) => setUp(mission, { outcome: { result }, ...more });
const end = (result) => ({ endMission: { result } });
const texts = (differences) => differences.map(({ text }) => translate(text, 'en'));
const verdicts = (changes) => changes.map(({ box, before, after }) => [box, before, after]);
const results = (campaign) => campaign.folded().state.missions.map(({ choices, result }) => [choices.mission, result]);
const audits = (campaign) =>
  auditedSpans(campaign.folded()).flatMap((n) => auditsOf(mandalorian, campaign.folded(), n));

async function played(first, ...actions) {
  const squad = await squadIn(service, `number ${++squads}`, mandalorian);
  const campaign = await squad.start(first.setUp);
  for (const action of actions) await campaign.play(action);
  return { ...campaign, squad: squad.owner.squad };
}

describe('striking a won mission that is played again later', () => {
  const series = () =>
    played(
      recorded('story-3', 'lost'),
      recorded('story-2', 'won'),
      recorded('story-2', 'lost', { difficulty: 'standard' }),
      recorded('story-4', 'won'),
    );

  test('previews the loss of that play, and nothing of the later ones', async () => {
    const preview = await (await series()).preview([strike(2)]);
    expect(texts(preview.differences)).toEqual(['Story mission 2: won → not in play']);
    expect(verdicts(preview.verdicts)).toEqual([['2', 'proven', null]]);
  });

  test('compares the two heads likewise, and leaves the later verdicts without a change or a caveat', async () => {
    const campaign = await series();
    await campaign.amend([strike(2)]);
    const comparison = await service.query(new CompareMoments(campaign.row(), 4, campaign.row().head));
    expect(texts(await comparison.differences())).toEqual(['Story mission 2: won → not in play']);
    expect(verdicts(await comparison.verdicts())).toEqual([['2', 'proven', null]]);

    const filter = { game: mandalorian.id, challenge: HUNTER, box: '4', played: null };
    expect(service.get(VerdictLog).page(campaign.squad, filter, ALL).total).toBe(1);
    expect(audits(campaign).map(({ box, caveats }) => [box, caveats])).toEqual([['4', []]]);
  });

  test('a mission that gets another result is still the same play', async () => {
    const edits = [strike(2), { how: 'replace', moment: 4, action: recorded('story-4', 'lost') }];
    expect(texts((await (await series()).preview(edits)).differences)).toEqual([
      'Story mission 4: won → lost',
      'Story mission 2: won → not in play',
    ]);
  });
});

describe('striking the end of a mission', () => {
  const twice = () => played(setUp('story-1'), end('won'), setUp('story-1'), end('lost'));

  test.each([
    ['is refused', [strike(2)]],
    ['is struck too', [strike(2), strike(3)]],
  ])('does not give it the result of the next, whose set-up %s', async (_, edits) => {
    const campaign = await twice();
    await campaign.amend(edits, { dropRefused: true });
    expect(results(campaign)).toEqual([['story-1', null]]);
  });

  test('offers to abandon it, which keeps the next', async () => {
    const campaign = await twice();
    const { after, action } = (await campaign.preview([strike(2)])).steps[1].missing;
    await campaign.amend([strike(2), { how: 'insert-after', moment: after, action }]);
    expect(results(campaign)).toEqual([
      ['story-1', 'abandoned'],
      ['story-1', 'lost'],
    ]);
  });
});

test('a set-up that is inserted for a struck one gets its result', async () => {
  const campaign = await played(recorded('story-1', 'won'), setUp('story-2'), end('lost'));
  await campaign.amend([strike(2), { how: 'insert-after', moment: 2, action: setUp('story-3') }]);
  expect(results(campaign).at(-1)).toEqual(['story-3', 'lost']);
});

describe('a later claim', () => {
  const signet = (result) => recorded('mercenary-b', result, { board: 1 });
  const claim = { claim: { mission: 2, challenges: [SIGNET] } };
  const claimed = (campaign) =>
    audits(campaign).flatMap(({ claimed, span, verdict }) => (claimed ? [span, verdict] : []));

  test('follows its mission to a new number', async () => {
    const campaign = await played(signet('lost'), signet('won'), claim);
    await campaign.amend([{ how: 'insert-after', moment: 1, action: signet('lost') }]);
    expect(claimed(campaign)).toEqual([3, 'attested']);
  });

  test('goes with its mission, and not to the one that takes its number', async () => {
    const campaign = await played(signet('lost'), signet('won'), signet('won'), claim);
    const { steps } = await campaign.preview([strike(2)]);
    expect(steps.at(-1).refusal.message.key).toBe('amend.span-gone');
    await campaign.amend([strike(2)], { dropRefused: true });
    expect(claimed(campaign)).toEqual([]);
  });
});

test('the caveat of an earlier amendment follows its mission to a new number', async () => {
  const campaign = await played(recorded('story-1', 'won'), recorded('story-3', 'lost'), recorded('story-4', 'won'));
  await campaign.amend([{ how: 'replace', moment: 2, action: recorded('story-3', 'won') }]);
  await campaign.amend([{ how: 'insert-after', moment: 1, action: recorded('story-2', 'lost') }]);
  expect(audits(campaign).map(({ box, caveats }) => [box, caveats.length])).toEqual([
    ['1', 0],
    ['3', 1],
    ['4', 0],
  ]);
});

test('a Motivation card that was shown after the next set-up follows its mission to a new number', async () => {
  const advanced = recorded('advanced-1', 'lost', {
    players: 2,
    mode: 'sandbox',
    characters: ['mandalorian', 'ig-11'],
  });
  const show = { showMotivation: { mission: 2, seat: 1, card: 'traitor' } };
  const campaign = await played(recorded('story-1', 'won'), advanced, recorded('story-2', 'won'), show);
  await campaign.amend([{ how: 'insert-after', moment: 1, action: recorded('story-1', 'lost') }]);
  expect(campaign.line().at(-2).events).toEqual([{ type: 'MotivationShown', seat: 1, card: 'traitor', earlier: 3 }]);
});
