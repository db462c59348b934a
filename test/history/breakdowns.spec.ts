import { DescribePlay, DiscardCampaign, GetBreakdown, GetStatistics, groupingsFor, measures } from '@debrief/campaigns';
import { seededDice } from '../bot/choose';
import { gamesOf, plainCount } from './plain-count';
import { players, someEdit } from './players';
import { ALL, newService, squadIn } from './service';

jest.mock('../../libs/campaigns/src/play/seed', () => {
  let made = 0;
  return { ...jest.requireActual('../../libs/campaigns/src/play/seed'), newSeed: () => `seed ${++made}` };
});

const CAMPAIGNS = Number(process.env.HISTORY_CAMPAIGNS ?? 5);
const STEPS = 80;
const NAMES = ['Ana', 'ana', 'Ben', 'Chloé'];

let service;
beforeAll(async () => (service = await newService()));
afterAll(() => service.close());

test.each(Object.keys(players))(
  '%s: every breakdown equals a plain count over the events, through undos, amendments and discards',
  async (name) => {
    const { game } = players[name](1, seededDice(1));
    const squad = await squadIn(service, name, game);
    const members = squad.callers.map(({ member }) => member);
    const pairs = measures.flatMap((measure) => groupingsFor(game, measure).map((by) => ({ measure, by })));
    const [campaigns, described, nonZero] = [[], new Map(), new Set()];
    const ask = (question) =>
      service.query(new GetBreakdown(squad.owner, { game, filter: {}, person: null, ...question }));
    const rowsOf = async (question) =>
      Object.fromEntries(
        (await (await ask(question)).rows()).map((it) => [it.key, [it.value, it.games, it.unknownGames]]),
      );

    async function countedGames() {
      const games = campaigns
        .filter((campaign) => !campaign.row().discarded)
        .flatMap((campaign) => gamesOf(game, campaign, (span) => described.get(`${campaign.id} ${span}`)));
      // Which of several games earned a challenge first is the sheet's decision. It must be one that earns it.
      const scored = (await service.query(new GetStatistics(squad.owner, game))).points();
      return games.map((each) => {
        const isOwn = ({ campaignId, span, challenge }) =>
          campaignId === each.campaign && span === each.span && each.earns.some((it) => it.challenge === challenge.id);
        return { ...each, points: scored.filter(isOwn).reduce((sum, { points }) => sum + points, 0) };
      });
    }

    async function expectPlainCounts(dice) {
      const games = await countedGames();
      for (const pair of pairs) {
        const expected = plainCount(games, pair.measure, pair.by);
        expect([pair, await rowsOf(pair)]).toEqual([pair, expected]);
        if (Object.values(expected).some(([value]) => value > 0)) nonZero.add(pair.measure).add(pair.by);
      }

      const [pair, { mission, span } = {}] = [dice.pick(pairs), dice.pick(games)];
      const [since, until] = [new Date('2025-02-09'), new Date('2025-05-09')];
      for (const [filter, fits] of [
        [{ place: mission }, (each) => each.mission === mission],
        [{ span }, (each) => each.span === span],
        [{ since }, (each) => !each.date || each.date > '2025-02-09'],
        [{ since, until }, (each) => each.date > '2025-02-09' && each.date < '2025-05-09'],
        [{ until: new Date('2025-04-01') }, (each) => each.date < '2025-04'],
      ]) {
        const expected = plainCount(games.filter(fits), pair.measure, pair.by);
        expect([pair, filter, await rowsOf({ ...pair, filter })]).toEqual([pair, filter, expected]);
      }

      // One person or character has running totals. With a second filter, which every game fits, games are read one by one.
      const subjects = games.slice(-1).flatMap(({ characters }) => characters.slice(0, 1));
      for (const own of [{ person: dice.pick(NAMES) }, { filter: { subjects } }]) {
        const oneByOne = { ...own, filter: { ...own.filter, since: new Date(0) } };
        for (const each of pairs.filter(() => dice.chance(0.2)))
          expect([each, own, await rowsOf({ ...each, ...own })]).toEqual([
            each,
            own,
            await rowsOf({ ...each, ...oneByOne }),
          ]);
      }

      const { items } = await (await ask({ measure: 'wounds', by: 'squad' })).moments('all', ALL);
      const wounds = games.flatMap(({ campaign, counts }) =>
        counts.flatMap(({ measure, moment }) => (measure === 'wounds' ? `${campaign} ${moment.number}` : [])),
      );
      expect(new Set(items.map(({ item }) => `${item.campaign.id} ${item.number}`))).toEqual(new Set(wounds));
    }

    for (let seed = 1; seed <= CAMPAIGNS; seed++) {
      const dice = seededDice(seed);
      const player = players[name](seed, dice);
      await squad.editBox(player.entries);
      const campaign = await squad.start(player.setUp);
      campaigns.push(campaign);
      const request = ({ id }) => ({ caller: squad.owner, campaignId: id });

      for (let step = 1; step <= STEPS; step++) {
        const move = player.move(campaign.folded().state, members);
        const change = step % 20 === 0 && someEdit(dice, player, members, campaign.line(), campaign.folded);
        const { head, moments } = campaign.row();
        if (change) await campaign.amend(change.edits, { ...change, dropRefused: true });
        else if (head > 1 && dice.chance(0.04)) await campaign.undo();
        else if (dice.chance(0.01)) await campaign.rewind(Math.max(1, moments - dice.below(12)));
        else if (move) await campaign.play(move.action, move.member);
        if (step % 20 === 0) await expectPlainCounts(dice);
      }

      for (const { span, characters } of gamesOf(game, campaign, () => ({})).filter(() => dice.chance(0.8))) {
        const people = characters.map((id) => ({ name: dice.pick(NAMES), character: dice.chance(0.8) ? id : null }));
        const details = { people, date: `2025-0${1 + dice.below(5)}-10`, minutes: dice.pick([null, 30, 45, 100]) };
        await service.command(new DescribePlay(request(campaign), span, details));
        described.set(`${campaign.id} ${span}`, details);
      }
      if (seed === 1) await campaign.fork(campaign.row().head);
      const other = dice.pick(campaigns);
      if (seed % 3 === 0) await service.command(new DiscardCampaign(request(other), !other.row().discarded));
      await expectPlainCounts(dice);
    }

    for (const { id } of campaigns.filter((campaign) => campaign.row().discarded))
      await service.command(new DiscardCampaign({ caller: squad.owner, campaignId: id }, false));
    await expectPlainCounts(seededDice(1));
    expect(pairs.flatMap(Object.values).filter((each) => !nonZero.has(each))).toEqual([]);
  },
  120_000,
);
