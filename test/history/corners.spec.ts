import { Certify, ImportPlays, GetMomentView, TickPaperSheet } from '@debrief/campaigns';
import { checkCertificate } from '@debrief/certificates';
import { auditsOf } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { EditBox } from '@debrief/squads';
import { vSabotage } from '@debrief/v-sabotage';
import { games } from '../../libs/engine/src/games';
import { translate } from '../../libs/engine/src/graphql/translate';
import { entries } from '../bot/mandalorian/set-ups';
import { challenge } from '../e2e/squad';
import { newService, squadIn } from './service';

let service;
let squads = 0;
beforeAll(async () => (service = await newService()));
afterAll(() => service.close());

const newSquad = (game = vSabotage, box = []) => squadIn(service, `number ${++squads}`, game, box);
const win = (...claims) => ({ debriefTerrain: { result: 'won', claims: claims.map(challenge) } });
const insert = (moment, action) => ({ how: 'insert-after', moment, action });
const strike = (moment) => ({ how: 'strike', moment });
const keys = (messages) => messages.map(({ key }) => key);
const silence = { operations: ['silence'], commandos: ['sniper', 'medic'] };

async function played(squad, setUp, ...actions) {
  const campaign = await squad.start(setUp);
  for (const action of actions) await campaign.play(action);
  return campaign;
}

async function certified({ owner }, subject) {
  const asked = typeof subject === 'string' ? { kind: 'challenge', challenge: subject, box: null } : subject;
  return checkCertificate((await service.command(new Certify(owner, owner.squad, asked))).text, games);
}

describe('digital draws around an amendment', () => {
  const roll = { rollDice: { blue: 20 } };
  const rolling = async () => played(await newSquad(), { ...silence, digital: ['blue-dice'] }, roll, roll, roll);
  const rolls = (campaign) =>
    campaign.line().flatMap(({ events }) => events.flatMap(({ blue }) => blue?.join('') ?? []));

  test.each([
    ['struck', strike(2), 4],
    ['inserted', insert(1, roll), 6],
  ])('once a roll is %s, no new roll repeats one that was kept', async (_, edit, count) => {
    const campaign = await rolling();
    await campaign.amend([edit], { dropRefused: true });
    await campaign.play(roll);
    await campaign.play(roll);
    expect(new Set(rolls(campaign)).size).toBe(count);
  });

  test('a roll that was undone comes again after an amendment that moves no other roll', async () => {
    const campaign = await rolling();
    const before = rolls(campaign);
    await campaign.undo();
    await campaign.amend([insert(1, { rollDice: { redFaces: [6] } }), strike(3)]);
    await campaign.play(roll);
    await campaign.amend([insert(campaign.row().head, roll)]);
    expect(rolls(campaign).filter(Boolean)).toEqual(before);
  });

  test('an insertion that a new draw leaves no room for is told of', async () => {
    const squad = await newSquad();
    const campaign = await played(squad, { ...silence, digital: ['blue-dice'] });
    await campaign.amend([insert(1, roll), insert(1, { wound: { commando: 'scout' } })], { dropRefused: true });
    const sight = await service.query(new GetMomentView(squad.owner, campaign.row(), campaign.row().head));
    expect(translate(sight.description().details[1], 'en')).toBe('left out an insertion that did not fit the new draw');
  });
});

test('vs.medal.unlock: an amendment that costs one medal does not bring a later one’s card into the past', async () => {
  const squad = await newSquad();
  const early = await played(squad, { ...silence, modes: ['xp'] }, win('no-grenade'), win('no-crowbar'));
  await played(squad, silence, win('tnt', 'no-bonus-ap', 'no-first-aid', 'no-alarm'));
  await early.amend([{ how: 'replace', moment: 2, action: win() }]);
  expect(early.line().map(({ number }) => vSabotage.rewards.held(early.folded(number).state))).toEqual([
    [],
    [],
    [],
    [1],
  ]);
});

test('a verdict that a new set-up wins on a later terrain says that the log was amended', async () => {
  const campaign = await played(await newSquad(), silence, win(), win());
  const setUp = { ...silence, modifiers: ['elite-escorts'] };
  await campaign.amend([{ how: 'replace', moment: 1, action: { setUp } }]);
  const audits = [1, 2].map((span) => auditsOf(vSabotage, campaign.folded(), span));
  expect(audits.map(([{ caveats }]) => keys(caveats))).toEqual([['caveat.amended'], ['caveat.amended']]);
});

describe('a fork', () => {
  const setUp = { mission: 'story-1', players: 1, mode: 'shared', digital: ['skills'] };

  test('is amended at its start with the squad’s box', async () => {
    const squad = await newSquad(mandalorian);
    await service.command(new EditBox(squad.request, mandalorian, { character: { id: 'mandalorian', health: 9 } }));
    const fork = await (await squad.start({ mission: 'story-1', difficulty: 'standard' })).fork(1);
    await fork.amend([insert(2, { beginLiveLog: true })]);
    expect(mandalorian.view(fork.folded().state, { member: '' }).figures[0].health.value).toBe(9);
  });

  test('is not forked from before its start, where it has no hands to deal again', async () => {
    const squad = await newSquad(mandalorian, entries);
    const fork = await (await played(squad, setUp, { takeSeats: [1] }, { beginLiveLog: true })).fork(3);
    expect((await fork.fork(4)).folded().state.seats[0].hand).toHaveLength(4);
    await expect(fork.fork(2)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });
});

describe('a certificate', () => {
  test('has the caveat of a medal’s card that the squad has since lost', async () => {
    const squad = await newSquad();
    const first = await played(squad, silence, win('tnt', 'no-grenade'));
    const gains = [{ objective: {} }, { giveXp: 'sniper' }, { keepXp: { card: 'medal-1-1' } }];
    await played(squad, { ...silence, modes: ['xp'] }, ...gains, win('no-crowbar'));
    const caveats = async () => keys((await certified(squad, challenge('no-crowbar'))).audits[0].caveats);
    expect(await caveats()).toEqual([]);
    await first.undo();
    expect(await caveats()).toEqual(['caveat.reward-withdrawn']);
  });

  test('of a medal holds paper ticks, overrides and an amendment, all under today’s rules', async () => {
    const squad = await newSquad();
    const tick = [{ challenge: challenge('tnt'), box: null }];
    await service.command(
      new TickPaperSheet({ ...squad.request, game: vSabotage.id }, { paper: { tick, untick: [] } }),
    );
    const campaign = await played(squad, { ...silence, modes: ['xp'] }, { override: { action: win('no-grenade') } });
    await played(squad, silence, win('no-crowbar'));
    await campaign.amend([{ how: 'replace', moment: 2, action: win('no-first-aid') }]);
    const { moments } = await certified(squad, { kind: 'medal', rank: 1 });
    expect(moments).toEqual({ all: 6, judged: 5, secret: 0, earlierRules: 0 });
  });

  test('of an imported play is decided again', async () => {
    const squad = await newSquad(mandalorian);
    const play = { keys: ['bgg:1'], source: 'bgg', game: mandalorian, mission: 'advanced-1', result: 'won' };
    const unknown = { options: [], characters: [], players: null, date: null, names: [], minutes: null, comment: null };
    await service.command(new ImportPlays(squad.request, [{ ...play, ...unknown }]));
    const { moments } = await certified(squad, 'ma.challenge.trust-no-one');
    expect(moments).toEqual({ all: 1, judged: 1, secret: 0, earlierRules: 0 });
  });
});

describe('vs.action-points: striking one of a commando’s three moves', () => {
  const move = (commando) => ({ move: { commando, tile: 'small' } });
  const opening = [{ beginLiveLog: true }, { proceed: true }];
  const sniper = [move('sniper'), move('sniper'), move('sniper')];
  const medic = [move('medic'), move('medic'), { endTurn: 'medic' }, { proceed: true }];
  const refused = ({ steps }) => steps.filter(({ refusal }) => refusal);

  test('offers the End turn that its unspent point now needs, after which all the rest fits', async () => {
    const campaign = await played(await newSquad(), silence, ...opening, ...sniper, ...medic);
    const [first, ...others] = refused(await campaign.preview([strike(5)]));
    expect(first).toMatchObject({ moment: 7, missing: { after: 6, action: { endTurn: 'sniper' } } });
    expect(others.map(({ missing }) => missing)).toEqual([null, null]);

    const mended = await campaign.preview([strike(5), insert(6, first.missing.action)]);
    expect([refused(mended), mended.kept, mended.differences]).toEqual([[], 5, []]);
  });

  test('no End turn is offered for an action that it would not let pass', async () => {
    const campaign = await played(await newSquad(), silence, ...opening, ...sniper);
    const preview = await campaign.preview([insert(3, move('sniper'))]);
    expect(refused(preview)).toMatchObject([{ moment: 6, missing: null }]);
  });
});
