import { randomUUID } from 'node:crypto';
import { checkCertificate } from '@debrief/certificates';
import { games } from '../../libs/engine/src/games';
import { appends, client, nodes } from './client';
import { startServer } from './server';
import { campaignOf, challenge, newSquad, setup, win } from './squad';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const ticks = (...names) => names.map((name) => ({ challenge: challenge(name) }));
const box = (name, id) => ({ challenge: `ma.challenge.${name}`, box: id });

async function squadWithPaper() {
  const squad = await newSquad(server);
  const args = (changes) => ({ squadId: squad.squadId, game: 'V_SABOTAGE', ...changes });
  return {
    ...squad,
    paper: (changes, member = squad.owner) =>
      member.call('tickPaperSheet', args(changes), 'id version head { number summary }'),
    refusal: (changes, member = squad.owner) => member.failure('tickPaperSheet', args(changes)),
    audits: async (name, fields) =>
      (await squad.read(`challenges(game: V_SABOTAGE, id: "${challenge(name)}") { audits { ${fields} } }`))
        .challenges[0].audits,
  };
}

test('the reference needs no token, and explains a refusal’s rule', async () => {
  const { squadId, owner } = await newSquad(server);
  const { rule } = await owner.failure('startVSabotage', { squadId, setup: { ...setup, operations: ['silence'] } });
  const games = await client(server).call('games', {}, `rules(id: "${rule}") { title passages { basis } }`);
  expect(games.flatMap(({ rules }) => rules)).toEqual([
    { title: 'Length of a campaign', passages: [{ basis: 'BOOK' }, { basis: 'RULING' }] },
  ]);
});

describe('suggestions', () => {
  const FIELDS = 'setup campaign { id } aims { challenge { id } box }';
  const aimed = (suggestions) => suggestions.flatMap(({ aims }) => aims.map((aim) => aim.challenge.id));

  test('every set-up for V-Sabotage starts as it is, and what is earned is no longer aimed at', async () => {
    const { squadId, owner, read, paper } = await squadWithPaper();
    const suggested = async () => (await read(`suggestions(game: V_SABOTAGE) { ${FIELDS} }`)).suggestions;
    const before = await suggested();
    expect(aimed(before)).toContain(challenge('veteran'));
    for (const each of before) await owner.call('startVSabotage', { squadId, setup: each.setup });
    await paper({ tick: ticks('veteran') });
    expect(aimed(await suggested()).sort()).toEqual(
      aimed(before)
        .filter((id) => id !== challenge('veteran'))
        .sort(),
    );
  });

  test('four of them in a row make a whole run of History Repeats, in one campaign', async () => {
    const { squadId, owner, read } = await newSquad(server);
    for (let step = 1; step <= 4; step++) {
      const [{ setup: offered, campaign }] = (await read(`suggestions(game: MANDALORIAN) { ${FIELDS} }`)).suggestions;
      expect([offered.mission, campaign !== null]).toEqual([`STORY_${step}`, step > 1]);
      const setUp = { ...offered, outcome: { result: 'WON' } };
      if (campaign) await owner.call('playMandalorian', { campaignId: campaign.id, action: { setUp } });
      else await owner.call('startMandalorian', { squadId, setup: setUp });
    }
    const { challenges } = await read('challenges(game: MANDALORIAN, id: "ma.challenge.history-repeats") { earned }');
    expect(challenges).toEqual([{ earned: 1 }]);
  });
});

describe('the paper sheet', () => {
  test('a tick is attested, says who and when, and answers the released fields of an audit', async () => {
    const squad = await squadWithPaper();
    const sheet = await squad.paper({ tick: ticks('tnt') }, await squad.admit('PLAYER', 'Nancy'));
    const fields = `verdict scored campaignId spanName caveats conditions { finding } evidence { number summary at by { name } }
      campaign { id game name state { status headline } moments { edges { node { number } } } }`;
    expect(await squad.audits('tnt', fields)).toEqual([
      {
        verdict: 'ATTESTED',
        scored: true,
        campaignId: sheet.id,
        spanName: 'Before Debrief',
        caveats: [expect.stringContaining('no log')],
        conditions: [{ finding: 'UNKNOWN' }, { finding: 'UNKNOWN' }],
        evidence: [{ number: 1, summary: 'Ticked from paper: TNT', at: expect.any(String), by: { name: 'Nancy' } }],
        campaign: {
          id: sheet.id,
          game: 'V_SABOTAGE',
          name: 'Paper sheet: V-Sabotage',
          state: { status: 'PLAYING', headline: '1 tick from before Debrief' },
          moments: { edges: [{ node: { number: 1 } }] },
        },
      },
    ]);
    expect(await squad.read('campaigns { totalCount } paperSheet(game: MANDALORIAN) { id }')).toEqual({
      campaigns: { totalCount: 0 },
      paperSheet: null,
    });
  });

  test('vs.medal.unlock: ticks earn a medal, whose card joins new and running games, and goes with a slip', async () => {
    const squad = await squadWithPaper();
    const cards = async (game) =>
      (await game.read('state { ... on VSabotageState { medalCards { name } } }')).state.medalCards.map(
        ({ name }) => name,
      );
    const running = await squad.start();
    await squad.paper({ tick: ticks('no-grenade', 'no-panzerfaust', 'goliath', 'lone-survivor') });
    expect(await squad.ticked()).toEqual([5, 3]);
    expect(await cards(await squad.start())).toEqual(['Endurance']);
    await running.play(win());
    expect(await cards(running)).toEqual(['Endurance']);

    const slip = await squad.paper({ untick: ticks('goliath') });
    expect([await squad.ticked(), await squad.audits('goliath', 'verdict')]).toEqual([[4], []]);
    expect(await cards(await squad.start())).toEqual([]);
    await campaignOf(squad.owner, slip.id).undo(slip.head.number);
    expect(await squad.ticked()).toEqual([5, 3]);
  });

  test('a challenge on paper and in play counts once, and stands while either does', async () => {
    const squad = await squadWithPaper();
    await (await squad.start()).play(win(['tnt']));
    await squad.paper({ tick: ticks('tnt') });
    expect([await squad.ticked(), await squad.audits('tnt', 'scored')]).toEqual([
      [4],
      [{ scored: true }, { scored: false }],
    ]);
    await squad.paper({ untick: ticks('tnt') });
    expect(await squad.ticked()).toEqual([4]);
  });

  test('boxes are ticked one by one, also where two challenges share a box’s name', async () => {
    const squad = await squadWithPaper();
    const tick = [box('trust-no-one', '1'), box('trust-no-one', '2'), box('expert-bounty-hunter', '1'), box('at-st')];
    await squad.paper({ game: 'MANDALORIAN', tick });
    await squad.paper({
      game: 'MANDALORIAN',
      tick: [box('history-repeats', 'veteran')],
      untick: [box('trust-no-one', '1')],
    });
    const { challenges } = await squad.read(
      'challenges(game: MANDALORIAN) { challenge { id } audits { box verdict } }',
    );
    expect(
      challenges.flatMap((each) => each.audits.map((audit) => `${each.challenge.id} ${audit.box} ${audit.verdict}`)),
    ).toEqual([
      'ma.challenge.at-st null ATTESTED',
      'ma.challenge.expert-bounty-hunter 1 ATTESTED',
      'ma.challenge.trust-no-one 2 ATTESTED',
      'ma.challenge.history-repeats veteran ATTESTED',
    ]);
  });

  test('ticks have a history and a date, stay out of win rates, and do not count where only proof does', async () => {
    const squad = await squadWithPaper();
    const { id } = await squad.paper({ tick: ticks('tnt', 'goliath') });
    await squad.paper({ untick: ticks('goliath') });
    const read = await squad.read(`
      challenges(game: V_SABOTAGE, id: "${challenge('goliath')}") { history { edges { node { before after } } } }
      before: medals(asOf: "2020-01-01T00:00:00Z") { ticked }
      statistics(game: V_SABOTAGE) { winRates { played } }
      paperSheet(game: V_SABOTAGE) { id head { summary } compare(from: 1, to: 2) { __typename } }`);
    expect(nodes(read.challenges[0].history)).toEqual([
      { before: 'ATTESTED', after: null },
      { before: null, after: 'ATTESTED' },
    ]);
    expect([read.before[0].ticked, read.statistics.winRates]).toEqual([0, []]);
    expect(read.paperSheet).toMatchObject({ id, head: { summary: 'Unticked: Goliath' } });

    await squad.owner.call('chooseCounting', { squadId: squad.squadId, provenOnly: true });
    expect([await squad.ticked(), await squad.audits('tnt', 'verdict counts')]).toEqual([
      [],
      [{ verdict: 'ATTESTED', counts: false }],
    ]);
  });

  test('a medal from paper has a certificate that verifies, and says where it comes from', async () => {
    const squad = await squadWithPaper();
    await squad.paper({ tick: ticks('double-rescue') });
    const { text } = await squad.owner.call('certifyMedal', { squadId: squad.squadId, rank: 1 }, 'text');
    const { audits, moments } = checkCertificate(text, games);
    expect([moments.judged, moments.earlierRules]).toEqual([1, 0]);
    expect(audits).toMatchObject([{ verdict: 'attested', caveats: [{ key: 'paper.caveat' }] }]);
  });

  test('a resend writes nothing, and two first ticks at once make one sheet', async () => {
    const squad = await squadWithPaper();
    const first = { tick: ticks('tnt', 'tnt'), commandId: randomUUID() };
    const [one, other] = await Promise.all([squad.paper(first), squad.paper({ tick: ticks('no-grenade') })]);
    const written = await appends(server);
    expect(await squad.paper(first)).toEqual(one);
    expect([other.id, await squad.ticked(), await appends(server)]).toEqual([one.id, [5], written]);
  });

  test('what cannot be ticked is refused with its cause, and nothing is written', async () => {
    const squad = await squadWithPaper();
    const { id: campaignId } = await squad.paper({ tick: ticks('tnt') });
    const written = await appends(server);
    const mandalorian = (...tick) => ({ game: 'MANDALORIAN', tick });
    for (const [changes, code, message] of [
      [{ tick: ticks('no-grenade', 'no-tank') }, 'NOT_FOUND', /no-tank/],
      [{ tick: [box('at-st')] }, 'NOT_FOUND', /at-st/],
      [{ tick: [{ challenge: challenge('goliath'), box: '1' }] }, 'NOT_FOUND', /Goliath has no box “1”/],
      [mandalorian(box('trust-no-one', '5')), 'NOT_FOUND', /no box “5”/],
      [mandalorian(box('trust-no-one')), 'BAD_USER_INPUT', /1, 2, 3 and 4/],
      [{ tick: ticks('goliath'), untick: ticks('goliath') }, 'BAD_USER_INPUT', /Goliath/],
      [{ tick: ticks('tnt'), untick: ticks('goliath') }, 'BAD_USER_INPUT', /already/],
      [{}, 'BAD_USER_INPUT', /already/],
    ]) {
      expect(await squad.refusal(changes)).toMatchObject({ code, message: expect.stringMatching(message) });
    }
    const notAGame = { code: 'BAD_USER_INPUT', message: expect.stringContaining('paper sheet') };
    expect(await squad.owner.failure('playVSabotage', { campaignId, action: win() })).toMatchObject(notAGame);
    expect(await squad.owner.failure('fork', { campaignId })).toMatchObject(notAGame);
    const edits = [{ how: 'STRIKE', moment: 1 }];
    expect(await squad.owner.failure('amendVSabotage', { campaignId, edits })).toMatchObject(notAGame);
    expect(await appends(server)).toBe(written);
  });
});
