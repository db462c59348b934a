import 'fake-indexeddb/auto';
import * as campaigns from '@debrief/campaigns';
import { MemoryStore } from '@debrief/event-store';
import { HIDDEN_CARD } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { EditBox, GetSquadContext, RevokeMember } from '@debrief/squads';
import { addPage, endsOf, rowsOf } from '../../apps/worker/src/copy/copied-log';
import { CampaignRows } from '../../libs/campaigns/src/projections/campaign-rows';
import { StateLoader } from '../../libs/campaigns/src/projections/state-loader';
import { seededDice } from '../bot/choose';
import { entries } from '../bot/mandalorian/set-ups';
import { players, someEdit } from './players';
import { ALL, freezeDate, openService, squadIn } from './service';

jest.mock('../../libs/campaigns/src/play/seed', () => {
  let made = 0;
  return { ...jest.requireActual('../../libs/campaigns/src/play/seed'), newSeed: () => `seed ${++made}` };
});

const CAMPAIGNS = Number(process.env.HISTORY_CAMPAIGNS ?? 3);
const ROUNDS = 8;
/** A copy has a hash chain of its own. */
const plain = (value) => JSON.stringify(value).replaceAll(/"hash":"\w+"/g, '"hash":""');
const outcomeOf = (sent) =>
  sent.then(
    ({ id, head, version, archived } = {}) => ({ id, head, version, archived }),
    (error) => (error.code ? { code: error.code, reason: error.reason, ...error.extensions } : Promise.reject(error)),
  );

let server;
let sent = 0;
beforeAll(async () => {
  freezeDate();
  server = await openService(new MemoryStore());
});
afterAll(() => server.close());

/** Brings a member's copy up to date, as the worker does, and starts an engine on it. */
async function goOffline(caller) {
  const name = `copy of ${caller.member}`;
  for (let hasMore = true; hasMore;) {
    const ends = new Map(Object.entries(JSON.parse(await endsOf(name))));
    const page = await server.query(new campaigns.CopyLog(caller, ends));
    await addPage(name, { ...page, records: JSON.stringify(page.records) });
    ({ hasMore } = page);
  }
  return openService(new MemoryStore(await rowsOf(name)), undefined, 'copy');
}

const rowIn = (service, id) => service.get(CampaignRows).get(id);
const stateIn = (service, id) => service.get(StateLoader).at(rowIn(service, id), rowIn(service, id).head).state;

async function tableIn(service, caller, id, at = rowIn(service, id).head) {
  const row = rowIn(service, id);
  const sight = await service.query(new campaigns.GetMomentView(caller, row, at));
  const undoable = (await service.query(new campaigns.GetTimeline(row))).undoable();
  return plain([row, undoable, sight.view(), sight.description(), sight.audits(null)]);
}

async function historyIn(service, caller, game, id) {
  const line = { filter: {}, through: null, from: null, newestFirst: false };
  const statistics = await service.query(new campaigns.GetStatistics(caller, game));
  return plain([
    await service.query(new GetSquadContext(caller, caller.squad, game)),
    await service.query(new campaigns.SearchLine(rowIn(service, id), line, ALL)),
    [statistics.points(), await statistics.winRates(), await statistics.turns()],
  ]);
}

async function expectSame(copy, ask) {
  const [forecast, decided] = [await ask(copy), await ask(server)];
  if (forecast !== decided) expect(JSON.parse(forecast)).toEqual(JSON.parse(decided));
}

describe.each(Object.keys(players))('%s, played by the bot, with one member after another offline', (name) => {
  const hasSecrets = name === 'The Mandalorian';
  const seen = { played: 0, refused: 0, draws: 0, switched: 0, started: 0, boxEdits: 0, amendments: 0, forks: 0 };
  const ofGame = hasSecrets ? { hands: 0, motivations: 0 } : { liveActions: 0, keyMoments: 0 };

  function expectNoOthersCards({ seats }, { member }) {
    for (const { hand, motivation, shown } of seats.filter((seat) => seat.member !== member)) {
      const cards = [...hand, ...(motivation && !shown ? [motivation] : [])];
      expect(cards.filter((card) => card !== HIDDEN_CARD)).toEqual([]);
      ofGame.hands += hand.length;
      ofGame.motivations += cards.length - hand.length;
    }
  }

  test.each(Array.from({ length: CAMPAIGNS }, (_, index) => index + 1))(
    'seed %i: the copy answers as the server does, and every forecast is what the server then decides',
    async (seed) => {
      const dice = seededDice(seed);
      const player = players[name](seed, dice);
      const { game } = player;
      const squad = await squadIn(server, `${name} ${seed}`, game, player.entries);
      const members = squad.callers.map(({ member }) => member);
      const withCards = { mission: 'advanced-1', mode: 'sandbox', players: 3 };
      const digital = ['motivations', 'planning', ...(seed % 4 === 1 ? ['skills'] : [])];
      const isSeated = hasSecrets && seed % 2;
      let campaign = await squad.start(isSeated ? { ...withCards, digital } : player.setUp);
      for (const seat of isSeated ? [1, 2, 3] : []) await campaign.play({ takeSeats: [seat] }, members[seat - 1]);

      async function playOnline() {
        const change = dice.chance(0.04) && someEdit(dice, player, members, campaign.line(), campaign.folded);
        const move = player.move(campaign.folded().state, members);
        const isDone = async (sending) => Number(!(await outcomeOf(sending)).code);
        if (change) seen.amendments += await isDone(campaign.amend(change.edits, { ...change, dropRefused: true }));
        else if (move) await campaign.play(move.action, move.member);
      }

      function someCommand(copy, caller) {
        const { id: campaignId, head, moments, version } = rowIn(copy, campaign.id);
        const request = { caller, squadId: caller.squad, campaignId, commandId: `command ${++sent}` };
        const move = (how, moment) => new campaigns.MoveHead(request, { how, moment });
        if (dice.chance(0.08)) return dice.pick([move('undo', head), move('undo', head), move('redo')]);
        if (dice.chance(0.02)) return move('rewind', Math.max(1, moments - dice.below(12)));
        if (dice.chance(0.03)) return new campaigns.StartCampaign(request, game, { setUp: player.setUp });
        if (dice.chance(0.04) && player.entries.length) return new EditBox(request, game, dice.pick(player.entries));
        // Now and then it is what another member could do, with their cards.
        const chosen = dice.chance(0.2)
          ? player.move(campaign.folded().state, members)
          : player.move(stateIn(copy, campaignId), [caller.member]);
        return chosen && new campaigns.PlayAction({ ...request, expectedVersion: version }, game, chosen.action);
      }

      async function forecast(copy, caller, command) {
        const outcome = await outcomeOf(copy.command(command));
        if (outcome.needsTableDraw) {
          seen.draws++;
          if (!dice.chance(0.15)) return;
          const request = { caller, campaignId: campaign.id };
          await forecast(copy, caller, new campaigns.PlayAction(request, game, { drawAtTable: true }));
          seen.switched++;
          return;
        }
        expect([command.action, outcome]).toEqual([command.action, await outcomeOf(server.command(command))]);
        await expectSame(copy, (service) => tableIn(service, caller, outcome.id ?? campaign.id));
        const { live, keyMoments } = campaign.folded().state;
        if (!hasSecrets && !outcome.code && (live || keyMoments)) ofGame[live ? 'liveActions' : 'keyMoments']++;
        if (outcome.code) seen.refused++;
        else if (command instanceof EditBox) seen.boxEdits++;
        else seen[command instanceof campaigns.StartCampaign ? 'started' : 'played']++;
      }

      for (let round = 1; round <= ROUNDS; round++) {
        for (let step = dice.below(24); step > 0; step--) await playOnline();
        if (round === ROUNDS - 1 && seed % 3 === 0) {
          campaign = await campaign.fork(campaign.row().head);
          seen.forks++;
        }
        const { seats, turn } = campaign.folded().state;
        const current = squad.callers.find(({ member }) => member === seats?.[turn?.seat - 1]?.member);
        const caller = (dice.chance(0.6) && current) || dice.pick(squad.callers);

        const copy = await goOffline(caller);
        const earlier = 1 + dice.below(campaign.row().moments);
        await expectSame(copy, (service) => tableIn(service, caller, campaign.id, earlier));
        if (hasSecrets) expectNoOthersCards(stateIn(copy, campaign.id), caller);
        for (let step = 0, command; step < 8 && (command = someCommand(copy, caller)); step++)
          await forecast(copy, caller, command);
        await expectSame(copy, (service) => historyIn(service, caller, game, campaign.id));
        copy.close();
      }
    },
  );

  test('the bot met every kind of case', () => {
    expect(Object.entries({ ...seen, ...ofGame }).filter(([, count]) => !count)).toEqual([]);
  });
});

describe('three members with hidden cards', () => {
  async function seated(name, digital) {
    const squad = await squadIn(server, name, mandalorian, entries);
    const campaign = await squad.start({ mission: 'advanced-1', mode: 'sandbox', players: 3, digital });
    const playing = (seat, action, commandId = undefined) =>
      new campaigns.PlayAction(
        { caller: squad.callers[seat - 1], campaignId: campaign.id, commandId },
        mandalorian,
        action,
      );
    const play = (...move) => server.command(playing(...move));
    for (const seat of [1, 2, 3]) await play(seat, { takeSeats: [seat] });
    await play(1, { beginLiveLog: true }, 'the deal');
    return { squad, campaign, playing, play };
  }

  async function expectForecast(copy, command) {
    const { id, head, version } = await server.command(command);
    expect(await copy.command(command)).toMatchObject({ id, head, version });
    await expectSame(copy, (service) => tableIn(service, command.request.caller, command.request.campaignId));
  }

  const planWithOne = { playCard: { slot: 'plan', strength: 1 } };

  test('a planning card that was put back is drawn offline by whoever knows it, and by nobody else', async () => {
    const { squad, campaign, playing, play } = await seated('put back', ['planning', 'motivations']);
    await play(1, { correct: { seat: 3 } });
    await play(3, planWithOne);
    await play(3, { plan: { putBack: campaign.folded().state.planning.drawn[0] } });
    await play(1, { correct: { seat: 2 } });

    const second = await goOffline(squad.callers[1]);
    expect(await outcomeOf(second.command(playing(2, planWithOne)))).toMatchObject({ needsTableDraw: true });
    await play(1, { correct: { seat: 3 } });
    await expectForecast(await goOffline(squad.callers[2]), playing(3, planWithOne));
  });

  test('a digital draw is refused and writes nothing, and after `drawAtTable` the same action is played', async () => {
    const { squad, campaign, playing, play } = await seated('table draws', ['planning', 'motivations']);
    await play(1, { correct: { seat: 2 } });
    const copy = await goOffline(squad.callers[1]);
    const refusal = await outcomeOf(copy.command(playing(2, planWithOne)));
    expect(refusal).toMatchObject({ code: 'UNAVAILABLE', needsTableDraw: true });
    expect(rowIn(copy, campaign.id)).toEqual(campaign.row());
    await expectForecast(copy, playing(2, { drawAtTable: true }));
    await expectForecast(copy, playing(2, planWithOne));
  });

  test('a command that the server already has gets its first answer, even one that dealt cards', async () => {
    const { squad, playing } = await seated('resent', ['skills', 'motivations']);
    await expectForecast(await goOffline(squad.owner), playing(1, { beginLiveLog: true }, 'the deal'));
  });

  test('whoever takes a removed member’s seat has the new cards, and not the old ones', async () => {
    const { squad, campaign, play } = await seated('removed', ['skills', 'motivations']);
    const { head } = campaign.row();
    await server.command(new RevokeMember(squad.request, squad.callers[2].member));
    await play(4, { takeSeats: [3] });
    const copy = await goOffline(squad.callers[3]);
    await expectSame(copy, (service) => tableIn(service, squad.callers[3], campaign.id));
    expect(copy.get(StateLoader).at(rowIn(copy, campaign.id), head).state.seats[2]).toMatchObject({
      hand: Array(4).fill(HIDDEN_CARD),
      motivation: HIDDEN_CARD,
    });
  });

  test('an amendment and a fork that take several appends reach the copy with its member’s cards', async () => {
    const { squad, campaign, playing, play } = await seated('drafts', ['skills', 'motivations']);
    for (let count = 0; count < 310; count++) await play(1, { correct: { seat: 1 + (count % 3) } });
    await campaign.amend([{ how: 'insert-after', moment: 2, action: { takeSeats: [1] } }]);
    const fork = await campaign.fork(campaign.row().head);
    for (const { id } of [campaign, fork]) {
      const records = await server.store.read(`campaign-${id}`, 0, Infinity);
      expect(records.filter(({ type }) => type.endsWith('BranchDrafted')).length).toBeGreaterThan(1);
    }

    const copy = await goOffline(squad.owner);
    await expectSame(copy, (service) => tableIn(service, squad.owner, fork.id));
    const { options } = mandalorian.view(stateIn(copy, campaign.id), squad.owner);
    await expectForecast(copy, playing(1, options.find(({ action, refusal }) => action.playCard && !refusal).action));
  });
});
