import {
  Certify,
  CompareMoments,
  FollowMoments,
  GetBreakdown,
  GetMomentEvents,
  GetStatistics,
  GetMomentView,
  SearchLine,
  SearchSquad,
} from '@debrief/campaigns';
import { momentKinds } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { choose, seededDice } from '../bot/choose';
import { appetite } from '../bot/mandalorian/player';
import { entries } from '../bot/mandalorian/set-ups';
import { ALL, freezeDate, newService, squadIn } from './service';

/** Twin servers, with the same ids, clock and seeds. Only what the original game deals to the last seat differs. */
const SEAT = 3;
const mockDeal = { twin: 0, seed: '' };

jest.mock('../../libs/campaigns/src/play/seed', () => {
  const { seeded } = jest.requireActual('../../libs/campaigns/src/play/seed');
  const isHidden = (seed, label) =>
    mockDeal.twin && !seed.startsWith('fork') && /\/(motivations\/[^/]+|skills|planning)\/3\//.test(label);
  return {
    newSeed: () => mockDeal.seed,
    seeded: (seed) => (label) => seeded(isHidden(seed, label) ? `other ${seed}` : seed)(label),
  };
});

const GAMES = Number(process.env.HISTORY_CAMPAIGNS ?? 4);
const json = (value) =>
  JSON.stringify(value, (key, each) => (['hash', 'signature', 'signer'].includes(key) ? undefined : each));
const seen = { motivation: 0, hand: 0, planning: 0, barred: 0, blind: 0, applied: 0, ownSecrets: 0 };
let services;

beforeAll(async () => {
  freezeDate();
  services = [await newService(), await newService()];
});
afterAll(() => Promise.all(services.map((service) => service.close())));

async function inBoth(twins, work) {
  const results = [];
  for (const [twin, each] of twins.entries()) {
    mockDeal.twin = twin;
    results.push(await work(each, twin));
  }
  return results;
}

async function expectSame(twins, what, work) {
  const [one, other] = await inBoth(twins, async (twin) =>
    json((await work(twin).catch(({ code, reason, message }) => [code, reason ?? message])) ?? null),
  );
  expect(`${what}: ${other}`).toBe(`${what}: ${one}`);
}

const optionsAt = (state, members) =>
  members.flatMap((member) => mandalorian.view(state, { member }).options.map((option) => ({ ...option, member })));

/** What the table has seen with its own eyes, and the other seats' own secrets. Once these differ, so may the rest. */
function known({ campaign }) {
  const { state } = campaign.folded();
  const open = campaign
    .line()
    .at(-1)
    .events.filter((event) => !mandalorian.isSecret(event));
  return json([
    open,
    state.seats.filter(({ number }) => number !== SEAT),
    state.turn?.seat === SEAT ? [] : state.planning.drawn,
  ]);
}

/** Edits by someone who wants to learn the last seat's cards: any action of theirs, and taking that seat or its turn. */
function snooping(dice, { campaign }, member) {
  const line = campaign.line().filter(({ action }) => action);
  const tricks = [
    { takeSeats: [SEAT] },
    { showMotivation: { seat: SEAT } },
    { correct: { seat: 1 + dice.below(3) } },
    { endMission: { result: 'lost' } },
    { dropLiveLog: true },
    { playCard: { slot: 'plan', strength: 4 } },
  ];
  return Array.from({ length: 1 + dice.below(3) }, () => {
    const { number: moment, parent } = dice.pick(dice.chance(0.5) ? line : line.slice(-4));
    const how = dice.pick(['strike', 'override', 'replace', 'insert-after', 'insert-after']);
    if (how === 'strike' || how === 'override') return { how, moment };
    const own =
      parent &&
      choose(dice, optionsAt(campaign.folded(how === 'replace' ? parent : moment).state, [member]), appetite)?.action;
    return { how, moment, action: own && dice.chance(0.6) ? own : { override: { action: dice.pick(tricks) } } };
  });
}

async function eventsOf({ service }, caller, row, numbers) {
  const moments = await Promise.all(numbers.map((number) => service.query(new GetMomentEvents(caller, row, number))));
  return moments.map((moment) => [moment.action(), moment.events()]);
}

async function lookAround({ service, squad, campaign }, caller) {
  const row = campaign.row();
  const sight = await service.query(new GetMomentView(caller, row, row.head));
  const comparison = await service.query(new CompareMoments(row, 1, row.head));
  const statistics = await service.query(new GetStatistics(squad.owner, mandalorian));
  const question = { game: mandalorian, measure: 'wounds', by: 'turn', filter: {}, person: null };
  return [
    await eventsOf(
      { service },
      caller,
      row,
      campaign.line().map(({ number }) => number),
    ),
    sight.view(),
    sight.description(),
    sight.audits(null),
    await comparison.differences(),
    await comparison.verdicts(),
    await statistics.turns(),
    await statistics.winRates(),
    await (await service.query(new GetBreakdown(caller, question))).rows(),
  ];
}

function search({ service, squad, campaign }) {
  const filters = [
    ...momentKinds.map((kind) => ({ kinds: [kind] })),
    ...Object.keys(mandalorian.history.kinds).map((type) => ({ events: [type] })),
    { subjects: ['xian'] },
  ];
  return Promise.all(
    filters.flatMap((filter) => [
      service.query(new SearchLine(campaign.row(), { filter, through: null, from: null, newestFirst: false }, ALL)),
      service.query(
        new SearchSquad(squad.owner, { game: null, filter, newestFirst: false }, { first: 0, after: null }),
      ),
    ]),
  );
}

test.each(Array.from({ length: GAMES }, (_, index) => index + 1))(
  'seed %i: differences, previews, amendments, forks, audits, filters, counts, actions, events and certificates tell nothing of another seat’s cards',
  async (seed) => {
    const dice = seededDice(seed);
    const digital = [
      seed % 2 ? 'planning' : 'skills',
      ...['planning', 'events', 'motivations'].filter(() => dice.chance(0.5)),
    ];
    const setUp = {
      mission: 'advanced-1',
      mode: 'sandbox',
      players: 3,
      characters: ['mandalorian', 'burg', 'xian'],
      digital,
    };
    mockDeal.seed = `seed ${seed}`;
    const twins = await inBoth(services, async (service) => {
      const squad = await squadIn(service, `number ${seed}`, mandalorian, entries);
      return { service, squad, campaign: await squad.start(setUp, 'the game') };
    });
    const { callers } = twins[0].squad;
    const members = callers.map(({ member }) => member);
    const snoopers = callers.filter((_, index) => index !== SEAT - 1);
    const play = (action, member) => inBoth(twins, ({ campaign }) => campaign.play(action, member));
    for (const seat of [1, 2, 3]) await play({ takeSeats: [seat] }, members[seat - 1]);
    if (!digital.includes('motivations'))
      await inBoth(twins, ({ campaign }, twin) =>
        campaign.play({ enterMotivation: { seat: SEAT, card: twin ? 'traitor' : 'loyal' } }, members[SEAT - 1]),
      );
    await play({ beginLiveLog: true }, members[0]);
    if (digital.includes('planning') && !digital.includes('skills')) {
      await play({ correct: { seat: SEAT } }, members[0]);
      await play({ playCard: { slot: 'plan', strength: 1 } }, members[SEAT - 1]);
      const putBack = ({ campaign }) =>
        campaign.play({ plan: { putBack: campaign.folded().state.planning.drawn[0] } }, members[SEAT - 1]);
      await inBoth(twins, putBack);
      await play({ correct: { seat: 1 } }, members[0]);
    }

    for (let step = 0; step < 24; step++) {
      const [one, other] = twins.map(({ campaign }) => campaign.folded().state);
      seen.motivation += Number(one.seats[SEAT - 1].motivation !== other.seats[SEAT - 1].motivation);
      seen.hand += Number(json(one.seats[SEAT - 1].hand) !== json(other.seats[SEAT - 1].hand));
      seen.planning += Number(json(one.planning) !== json(other.planning));

      const caller = dice.pick(snoopers);
      const edits = snooping(dice, twins[0], caller.member);
      const overrideRefused = dice.chance(0.5);
      const { head } = twins[0].campaign.row();
      await expectSame(twins, `the amendment ${json(edits)}`, async (twin) => {
        const preview = await twin.campaign.preview(edits, caller.member, overrideRefused);
        const views = edits.flatMap(({ moment }) => [preview.view('before', moment), preview.view('after', moment)]);
        seen.barred += Number(json(preview.steps).includes('dealt-otherwise'));
        seen.blind += Number(preview.blindAt !== null);
        // A new draw that is made for good is as much the player's to see as any other.
        const failure = await twin.campaign
          .amend(edits, { member: caller.member, overrideRefused, dropRefused: preview.blindAt === null })
          .then(
            () => null,
            ({ reason }) => reason,
          );
        const amended = !failure && preview.blindAt === null && (await lookAround(twin, caller));
        seen.applied += Number(!!amended);
        await twin.campaign.rewind(head);
        return [preview, views, failure, amended];
      });
      await expectSame(twins, 'the table', (twin) => lookAround(twin, caller));

      const inOther = new Set(
        optionsAt(other, members).flatMap(({ member, action, refusal }) => (refusal ? [] : json([member, action]))),
      );
      const common = optionsAt(one, members).filter(
        ({ member, action, menu }) => inOther.has(json([member, action])) && !/^(motivation-|end|drop-live)/.test(menu),
      );
      const move = choose(dice, common, appetite);
      if (!move) break;
      await play(move.action, move.member);
      if (known(twins[0]) === known(twins[1])) continue;
      await inBoth(twins, ({ campaign }) => campaign.undo());
    }

    await expectSame(twins, 'the filters', search);
    await expectSame(twins, 'the subscription', async ({ service }) => {
      const [feed, pushes] = [await service.query(new FollowMoments(snoopers[0], snoopers[0].squad, 'start')), []];
      // A cursor holds the start of a salted hash.
      for (let push; (push = await feed.next());) pushes.push({ ...push, cursor: null });
      return pushes;
    });
    const sets = await inBoth(twins, (twin) =>
      eventsOf(
        twin,
        callers[SEAT - 1],
        twin.campaign.row(),
        twin.campaign.line().map(({ number }) => number),
      ),
    );
    seen.ownSecrets += Number(json(sets[0]) !== json(sets[1]));
    mockDeal.seed = `fork ${seed}`;
    await expectSame(twins, 'all that a fork holds', async ({ campaign }) => {
      const fork = await campaign.fork(campaign.row().head);
      return [fork.line(), fork.folded()];
    });
    if (twins[0].campaign.folded().state.turn)
      await play({ override: { action: { endMission: { result: 'lost' } } } }, members[0]);
    const subject = { kind: 'challenge', challenge: 'ma.challenge.trust-no-one', box: null };
    const [first, second] = await inBoth(twins, ({ service, squad }) =>
      service.command(new Certify(squad.owner, squad.owner.squad, subject)),
    );
    expect(json(JSON.parse(second.text))).toBe(json(JSON.parse(first.text)));
  },
);

test('the games did differ in every kind of secret, and the amendments met every guard', () => {
  expect(Object.entries(seen).filter(([, count]) => !count)).toEqual([]);
});
