import { FollowMoments, GetTimeline, GetStatistics, GetMomentView, SearchLine, SearchSquad } from '@debrief/campaigns';
import { checkCertificate, issueCertificate, newSigningKey } from '@debrief/certificates';
import {
  auditedSpans,
  auditsOf,
  verdictCounts,
  drawRecorder,
  differencesOf,
  initialFoldedState,
  runToEnd,
  languages,
  play,
  progressAfter,
  replaceAudits,
  reshuffled,
} from '@debrief/game';
import { GetSquadContext, ListAudits } from '@debrief/squads';
import { games } from '../../libs/engine/src/games';
import { translate } from '../../libs/engine/src/graphql/translate';
import { seeded } from '../../libs/campaigns/src/play/seed';
import { CampaignRows } from '../../libs/campaigns/src/projections/campaign-rows';
import { seededDice } from '../bot/choose';
import { players, someEdit } from './players';
import { ALL, newService, openService, squadIn } from './service';

jest.mock('../../libs/campaigns/src/play/seed', () => {
  let made = 0;
  return { ...jest.requireActual('../../libs/campaigns/src/play/seed'), newSeed: () => `seed ${++made}` };
});

const CAMPAIGNS = Number(process.env.HISTORY_CAMPAIGNS ?? 3);
const STEPS = 130;
const plain = (value) => JSON.parse(JSON.stringify(value));
const auditsAt = (game, folded) => auditedSpans(folded).flatMap((span) => auditsOf(game, folded, span));
const verdictsAt = (game, folded) =>
  auditsAt(game, folded).map(({ challenge, box, span, verdict }) => [challenge, box, span, verdict]);

/** All that the squad can ask of the line that counts. */
async function answers(service, { callers, owner }, game, campaign) {
  const row = campaign.row();
  const sights = await Promise.all(callers.map((caller) => service.query(new GetMomentView(caller, row, row.head))));
  const statistics = await service.query(new GetStatistics(owner, game));
  const filter = { kinds: ['wound', 'result', 'card'] };
  const audits = ({ id }) =>
    service.query(new ListAudits(owner, { game: game.id, challenge: id, box: null, first: 100, skip: 0 }));
  return plain({
    head: row.head,
    undoable: (await service.query(new GetTimeline(row))).undoable(),
    sights: sights.map((sight) => [sight.view(), sight.description(), sight.audits(null)]),
    context: await service.query(new GetSquadContext(owner, owner.squad, game)),
    audits: await Promise.all(game.challenges.map(audits)),
    statistics: [statistics.points(), await statistics.winRates(), await statistics.turns()],
    line: await service.query(new SearchLine(row, { filter: {}, through: null, from: null, newestFirst: false }, ALL)),
    found: (await service.query(new SearchSquad(owner, { game: null, filter, newestFirst: false }, ALL))).items.map(
      ({ cursor }) => cursor,
    ),
  });
}

/** A program that keeps a campaign's line from pushes alone. Each call connects anew, and takes at most so many. */
function followerOf(service, caller) {
  const line = [];
  let start = 'start';
  return async (most = Infinity) => {
    const feed = await service.query(new FollowMoments(caller, caller.squad, start));
    for (let taken = 0, push; taken < most && (push = await feed.next()); taken++) {
      if (push.kind === 'added') line.push(push.moment);
      else expect(push.moment).toBe(line.pop());
      start = { after: push.cursor };
    }
    return line;
  };
}

/** Plays the corrected actions from the start, each with the draws that it had, and skips those that are refused. */
function fromTheStart({ game, box }, line, { edits: [edit], member }, random, barred) {
  const corrected = line.flatMap((played) => {
    const deed = {
      ...played,
      action: (played.action && game.withExplicitChoices?.(played.action, played.events)) ?? played.action,
    };
    const own = { action: edit.action, by: member, draws: edit.how === 'replace' ? deed.draws : [] };
    if (deed.number !== edit.moment) return deed.action && !barred.includes(deed.number) ? deed : [];
    return { 'insert-after': [deed, own], replace: [own], strike: [] }[edit.how].filter(({ action }) => action);
  });
  let [folded, progress] = [initialFoldedState(game), {}];
  const refused = [];
  for (const [index, { action, by, draws, number }] of corrected.entries()) {
    const played = play(
      game,
      folded,
      action,
      { box, progress, member: by, random: drawRecorder(random, draws).random },
      index + 1,
    );
    if ('refusal' in played) refused.push(number);
    else [folded, progress] = [played.folded, progressAfter(game, folded, played.folded, { progress })];
  }
  return { folded, progress, refused };
}

describe.each(Object.keys(players))('%s, played by the bot with undos, rewinds and amendments', (name) => {
  const seen = { amendments: 0, dropped: 0, blind: 0, redrawn: 0, certificates: 0, forks: 0 };
  const written = new Map();
  let service;
  beforeAll(async () => (service = await newService()));
  afterAll(() => service.close());

  async function expectOnlyAppends(id) {
    const records = await service.store.read(`campaign-${id}`, 0, 100_000);
    const before = written.get(id) ?? [];
    const now = records.map((record) => JSON.stringify(record));
    expect(now.slice(0, before.length)).toEqual(before);
    written.set(id, now);
  }

  async function amend(squad, player, campaign, change) {
    const { game } = player;
    const [line, head, before] = [campaign.line(), campaign.folded(), await answers(service, squad, game, campaign)];
    const preview = await campaign.preview(change.edits, change.member);
    const refused = preview.steps.filter(({ refusal }) => refusal);
    if (refused.length) {
      const { version } = campaign.row();
      await expect(campaign.amend(change.edits, change)).rejects.toThrow();
      expect(campaign.row().version).toBe(version);
    }
    await campaign.amend(change.edits, { ...change, dropRefused: true });
    const [folded, amended] = [campaign.folded(), campaign.line()];
    const kept = new Set(amended.flatMap(({ number, action, edit }) => (action && !edit ? number : [])));
    const { details, summary } = (
      await service.query(new GetMomentView(squad.owner, campaign.row(), campaign.row().head))
    ).description();
    const closing = (
      await service.store.read(`campaign-${campaign.id}`, campaign.row().version - 1, 1)
    )[0].data.body.moments.at(-1);
    const dropped = closing.amendment.changes.flatMap(({ how, was }) => (how === 'dropped' ? was : []));

    // Where players hide cards, an action may be dropped unheard. Nothing else may be dropped that the rules accept.
    const drawsFollow = line.some(({ number, draws }) => number > change.edits[0].moment && draws.length);
    const reshuffles = (head.challengeState.reshuffles ?? 0) + Number(drawsFollow);
    const random = reshuffled(seeded(service.get(CampaignRows).seed(campaign.id)), reshuffles);
    const expected = fromTheStart(player, line, change, random, game.secrets ? dropped : []);
    expect(expected.refused).toEqual(game.secrets ? [] : dropped);
    expect(plain(folded.state)).toEqual(plain(expected.folded.state));
    expect(verdictsAt(game, folded)).toEqual(verdictsAt(game, expected.folded));
    expect((await service.query(new GetSquadContext(squad.owner, squad.owner.squad, game))).progress).toEqual(
      expected.progress,
    );

    if (preview.blindAt === null) {
      expect(refused.map(({ moment }) => moment)).toEqual(dropped);
      expect(plain(preview.differences)).toEqual(plain(runToEnd(differencesOf(game, head, folded))));
    }
    for (const language of languages) {
      const texts = [
        summary,
        ...details,
        ...preview.differences.map(({ text }) => text),
        ...auditsAt(game, folded).flatMap(({ caveats }) => caveats),
      ];
      expect(texts.map((text) => translate(text, language)).filter((text) => /undefined|null|[{}]/.test(text))).toEqual(
        [],
      );
    }
    seen.amendments++;
    seen.dropped += dropped.length;
    seen.blind += Number(preview.blindAt !== null);
    seen.redrawn += amended.filter(({ number, origin, draws }) => kept.has(number) && origin && draws.length).length;

    const after = await answers(service, squad, game, campaign);
    await campaign.undo();
    expect(await answers(service, squad, game, campaign)).toEqual(before);
    if (dropped.length > 3) return;
    await campaign.redo();
    expect(await answers(service, squad, game, campaign)).toEqual(after);
  }

  function expectCertifiable({ game, box }, campaign) {
    const earned = auditsAt(game, campaign.folded()).find(({ verdict }) => verdictCounts(verdict));
    if (!earned) return;
    const { challenge, box: which, span, verdict } = earned;
    const grounds = {
      ...{ issuedAt: '', squad: name, provenOnly: false, rewards: [1, 2, 3, 4, 5, 6], edition: 0, boxAt: () => box },
      subject: { kind: 'challenge', challenge, box: which },
      verdicts: [{ campaign: campaign.id, span, challenge, box: which, verdict }],
      lines: new Map([[campaign.id, campaign.line()]]),
    };
    const { audits, moments } = checkCertificate(runToEnd(issueCertificate(game, grounds, newSigningKey())), games);
    expect([plain(audits), moments.earlierRules, moments.secret]).toEqual([plain([earned]), 0, 0]);
    seen.certificates++;
  }

  test.each(Array.from({ length: CAMPAIGNS }, (_, index) => index + 1))(
    'seed %i: an amendment equals playing the corrected actions, one undo restores every answer, and the log only grows',
    async (seed) => {
      const dice = seededDice(seed);
      const player = players[name](seed, dice);
      const squad = await squadIn(service, `number ${seed}`, player.game, player.entries);
      const members = squad.callers.map(({ member }) => member);
      const campaign = await squad.start(player.setUp);

      const follow = followerOf(service, squad.owner);
      for (let step = 1; step <= STEPS; step++) {
        const move = player.move(campaign.folded().state, members);
        const change = step % 16 === 0 && someEdit(dice, player, members, campaign.line(), campaign.folded);
        const { head, moments } = campaign.row();
        if (change) await amend(squad, player, campaign, change);
        else if (head > 1 && dice.chance(0.04)) await campaign.undo();
        else if (dice.chance(0.015)) await campaign.rewind(Math.max(1, moments - dice.below(12)));
        else if (move) await campaign.play(move.action, move.member);
        if (step % 8 === 0) await expectOnlyAppends(campaign.id);
        if (step % 8 === 0) await follow(dice.below(20));
        if (step % 32 === 0) expect(await follow()).toEqual(campaign.line().map(({ number }) => number));
      }
      const { progress } = await service.query(new GetSquadContext(squad.owner, squad.owner.squad, player.game));
      expect(progress).toEqual(replaceAudits({}, [], auditsAt(player.game, campaign.folded())));
      expect(
        (await service.query(new GetSquadContext(squad.owner, squad.owner.squad, player.game, new Date()))).progress,
      ).toEqual(progress);
      expectCertifiable(player, campaign);

      const before = await answers(service, squad, player.game, campaign);
      const at = dice.pick(campaign.line()).number;
      const fork = await campaign.fork(at);
      expect(runToEnd(differencesOf(player.game, campaign.folded(at), fork.folded()))).toEqual([]);
      for (let step = 0, move; step < 25 && (move = player.move(fork.folded().state, members)); step++)
        await fork.play(move.action, move.member);
      expect(await answers(service, squad, player.game, campaign)).toEqual(before);
      await expectOnlyAppends(campaign.id);
      expect(await follow()).toEqual(campaign.line().map(({ number }) => number));
      seen.forks++;
    },
  );

  test('after all that, the live projections equal rebuilt ones, row for row', async () => {
    const rebuilt = await openService(service.store);
    const rows = rebuilt.rows();
    rebuilt.close();
    expect(rows).toEqual(service.rows());
    expect(Object.entries(seen).filter(([, count]) => !count)).toEqual([]);
  });
});
