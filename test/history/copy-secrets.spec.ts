import { CopyLog } from '@debrief/campaigns';
import { MemoryStore } from '@debrief/event-store';
import { mandalorian } from '@debrief/mandalorian';
import { hashSecret, Invite } from '@debrief/squads';
import { entries } from '../bot/mandalorian/set-ups';
import { freezeDate, openService, squadIn } from './service';

/** Twin servers, with the same ids and clock. Their seeds and salts differ, and so does what the last seat is dealt. */
const SEAT = 3;
const mockDeal = { twin: 0, game: 0 };

jest.mock('../../libs/campaigns/src/play/seed', () => {
  const { seeded, newSeed } = jest.requireActual('../../libs/campaigns/src/play/seed');
  const isHidden = (label) => /\/(motivations\/[^/]+|skills|planning)\/3\//.test(label);
  return { newSeed, seeded: () => (label) => seeded(`${mockDeal.game} ${isHidden(label) && mockDeal.twin}`)(label) };
});

const withoutHashes = (value) => JSON.stringify(value, (key, each) => (key === 'hash' ? undefined : each), 1);
const differed = new Set();
let services;

beforeAll(async () => {
  freezeDate();
  services = [await openService(new MemoryStore()), await openService(new MemoryStore())];
});
afterAll(() => services.forEach((service) => service.close()));

/** A mission in which the last seat gets cards and shows none, then an amendment, an undo and a fork of it. */
async function played(twin, game, digital) {
  Object.assign(mockDeal, { twin, game });
  const service = services[twin];
  const squad = await squadIn(service, `number ${game}`, mandalorian, entries);
  const invitation = await service.command(new Invite({ ...squad.request, commandId: 'still open' }, 'viewer'));
  const characters = ['mandalorian', 'burg', 'xian'];
  const setUp = { mission: 'advanced-1', mode: 'sandbox', players: 3, characters, digital };
  const campaign = await squad.start(setUp, 'the game');
  const play = (seat, action) => campaign.play(action, squad.callers[seat - 1].member);

  for (const seat of [1, 2, 3]) await play(seat, { takeSeats: [seat] });
  if (!digital.includes('motivations'))
    await play(SEAT, { enterMotivation: { seat: SEAT, card: twin ? 'traitor' : 'loyal' } });
  await play(1, { beginLiveLog: true });
  await play(1, { correct: { seat: SEAT } });
  if (digital.includes('planning')) {
    await play(SEAT, { playCard: { slot: 'plan', strength: 1 } });
    await play(SEAT, { plan: { putBack: campaign.folded().state.planning.drawn[0] } });
  }
  const { state } = campaign.folded();
  await campaign.amend([{ how: 'insert-after', moment: 2, action: { takeSeats: [1] } }]);
  const fork = await campaign.fork(campaign.row().head);
  await campaign.undo();

  const streams = [`squad-${squad.owner.squad}`, `campaign-${campaign.id}`, `campaign-${fork.id}`];
  const log = (await Promise.all(streams.map((stream) => service.store.read(stream, 0, Infinity)))).flat();
  const copies = await Promise.all(squad.callers.map((caller) => service.query(new CopyLog(caller, new Map()))));
  const { hand, motivation } = state.seats[SEAT - 1];
  return { callers: squad.callers, invitation, log, copies, cards: { hand, motivation, top: state.planning.top } };
}

test.each([
  [1, ['skills']],
  [2, ['planning']],
  [3, ['skills', 'motivations']],
  [4, ['planning', 'motivations']],
  [5, ['planning', 'motivations', 'events']],
])('game %i, with digital %j: a copy depends on no seed, and on no card of another seat', async (game, digital) => {
  const [one, other] = [await played(0, game, digital), await played(1, game, digital)];
  const kinds = Object.keys(one.cards).filter((kind) => String(one.cards[kind]) !== String(other.cards[kind]));
  for (const kind of kinds) differed.add(kind);

  for (const [index, { token }] of one.callers.entries()) {
    const [copy, twin] = [one, other].map(({ copies }) => withoutHashes(copies[index]));
    if (index !== SEAT - 1) expect(copy).toBe(twin);
    else if (kinds.length) expect(copy).not.toBe(twin);

    expect(one.copies[index].records).toHaveLength(one.log.length);
    const forbidden = one.log.flatMap(({ data: { secret, body } }) => [
      secret?.salt,
      secret?.value.seed,
      body.codeHash,
      body.tokenHash !== hashSecret(token) && body.tokenHash,
    ]);
    const whole = JSON.stringify(one.copies[index]);
    const { code, invitation } = one.invitation;
    expect([...forbidden, code, invitation.id].filter((word) => word && whole.includes(word))).toEqual([]);
  }
});

test('the twins did differ in every kind of secret', () => {
  expect([...differed].sort()).toEqual(['hand', 'motivation', 'top']);
});
