import {
  AmendCampaign,
  ArchiveCampaign,
  CorrectImportedPlays,
  DescribePlay,
  DiscardCampaign,
  ForkCampaign,
  GetCampaign,
  ImportPlays,
  ListImportedPlays,
  GetMomentView,
  MoveHead,
  PlayAction,
  RenameCampaign,
  ShareFeat,
  StartCampaign,
  TickPaperSheet,
} from '@debrief/campaigns';
import { initialFoldedState, play } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import * as squads from '@debrief/squads';
import { vSabotage } from '@debrief/v-sabotage';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { newSeed, seeded } from '../../libs/campaigns/src/play/seed';
import { appetite } from '../bot/mandalorian/player';
import * as missions from '../bot/mandalorian/set-ups';
import { choose, seededDice } from '../bot/choose';
import { nextMove } from '../bot/v-sabotage/player';
import * as operations from '../bot/v-sabotage/set-ups';
import { amended, boxEntries, shortEventDeck, loggedPlays, paperTicks, playCorrection, scripted } from './script';

const TRIES = 12;
const MOST_ROUNDS = 14;
const MOST_MOMENTS = 150;

const bots = [
  {
    game: vSabotage,
    setUp: (dice, box) => operations.someSetUp(dice, box, dice.pick(operations.modeCombinations)),
    choose: (dice, options, { state }) => nextMove(dice, { ...vSabotage.view(state, { member: '' }), options }),
  },
  {
    game: mandalorian,
    setUp: (dice) => (dice.chance(0.1) ? shortEventDeck : missions.someSetUp(dice, dice.pick(missions.combinations))),
    choose: (dice, options) => choose(dice, options, appetite),
  },
];

/** Plays away from the store, taking any option that brings an unseen event, and stops at the last of those. */
function rehearse(bot, seed, context, callers, missing) {
  const { game } = bot;
  const dice = seededDice(seed);
  const random = seeded(String(seed));
  const found = new Set();
  const fresh = ({ events = [] }) =>
    events.map(({ type }) => `${game.id}/${type}`).filter((type) => missing.includes(type) && !found.has(type));
  const moves = [];
  let [folded, kept] = [initialFoldedState(game), 0];
  const tried = ({ action, caller }) =>
    play(game, folded, action, { ...context, random, member: caller.member }, moves.length + 1);

  let move = { action: { setUp: bot.setUp(dice, context.box) }, caller: callers[0] };
  while (move && moves.length < MOST_MOMENTS) {
    const played = tried(move);
    if (played.refusal) break;
    moves.push(move);
    folded = played.folded;
    if (fresh(played).length) kept = moves.length;
    fresh(played).forEach((type) => found.add(type));
    const options = callers
      .slice(0, folded.state.seats?.length ?? 1)
      .flatMap((caller) => game.view(folded.state, caller).options.map((option) => ({ ...option, caller })));
    move = options.find((it) => !it.refusal && !it.ask && fresh(tried(it)).length) ?? bot.choose(dice, options, folded);
  }
  return { seed, found, moves: moves.slice(0, kept), worth: found.size ** 2 / (kept + 10) };
}

/** Writes one example squad with every kind of event, through the real handlers. Gives its members. */
export async function playScenario(app, missingTypes) {
  const send = (command) => app.get(CommandBus).execute(command);
  const ask = (query) => app.get(QueryBus).execute(query);
  const signIn = async (command) => ask(new squads.Authenticate(await send(command)));
  const owner = await signIn(new squads.CreateSquad({ name: 'Example', ownerName: 'Zoé', example: true }));
  const request = { caller: owner, squadId: owner.squad };
  const admit = async (guest, name) => {
    const { code } = await send(new squads.Invite(request, guest));
    return signIn(new squads.AcceptInvitation({ code, name }));
  };

  const callers = [owner, await admit('player', 'Íñigo'), await admit('player', 'Ann'), await admit('player', 'Bo')];
  const [tablet, viewer, removed] = [
    await admit('own-device'),
    await admit('viewer', 'Cy'),
    await admit('player', 'Di'),
  ];
  await send(new squads.RevokeMember(request, removed.member));
  const toPlay = await send(new squads.Invite(request, 'player'));
  await send(new squads.AcceptAsMember({ caller: await admit('viewer', 'Ed') }, toPlay.code));
  const { invitation } = await send(new squads.Invite(request, 'viewer'));
  await send(new squads.RevokeInvitation(request, invitation.id));
  await send(new squads.RenameSquad({ ...request, commandId: 'rename' }, 'Example squad “é”'));
  const editBox = (game, entry) => send(new squads.EditBox(request, game, entry));
  for (const [game, entry] of boxEntries) await editBox(game, entry);

  async function playAll(game, seed, [first, ...moves]) {
    newSeed.mockReturnValueOnce(String(seed));
    const { id } = await send(new StartCampaign(request, game, first.action));
    const on = { caller: owner, campaignId: id };
    for (const { action, caller = owner, entry } of moves)
      await (entry ? editBox(game, entry) : send(new PlayAction({ ...on, caller }, game, action)));
    return on;
  }

  const played = [];
  for (const [game, steps] of scripted) played.push(await playAll(game, 0, steps));
  const [first] = played;
  await send(new MoveHead(first, { how: 'rewind', moment: 3 }));
  await send(new MoveHead(first, { how: 'undo', moment: 3 }));
  await send(new MoveHead(first, { how: 'redo' }));
  await send(new PlayAction(first, vSabotage, { debriefTerrain: { result: 'won' } }));
  for (const archived of [true, false, true]) await send(new ArchiveCampaign(first, archived));
  await send(new RenameCampaign(first, 'Renamed'));
  for (const discarded of [true, false]) await send(new DiscardCampaign(first, discarded));
  const people = [
    { name: 'Zoé', character: 'sniper' },
    { name: 'Al', character: null },
  ];
  await send(new DescribePlay(first, 1, { date: '2024-06-01', people, minutes: 50, note: 'An example' }));

  for (const steps of amended) {
    const on = await playAll(mandalorian, 0, steps);
    const edits = [
      { how: 'insert-after', moment: 1, action: { claim: { mission: 1, challenges: ['ma.challenge.signet'] } } },
    ];
    await send(new ForkCampaign(on));
    await send(new AmendCampaign(on, mandalorian, { edits, dropRefused: false, note: 'An example' }));
  }
  // A member is removed with a hand of cards, which is dealt again to whoever takes the seat.
  const leaver = await admit('player', 'Flo');
  const tactical = Array(12).fill({ strength: 0, tactical: true, slot: 'plan' });
  await editBox(mandalorian, { character: { id: 'mandalorian', cards: tactical } });
  const seated = await playAll(mandalorian, 0, [
    {
      action: { setUp: { mission: 'story-1', players: 2, characters: ['mandalorian', 'ig-11'], digital: ['skills'] } },
    },
    { action: { takeSeats: [1] } },
    { action: { takeSeats: [2] }, caller: leaver },
    { action: { beginLiveLog: true } },
  ]);
  await send(new squads.RevokeMember(request, leaver.member));
  await send(new PlayAction({ ...seated, caller: callers[1] }, mandalorian, { takeSeats: [2] }));
  const { options } = (
    await ask(new GetMomentView(owner, await ask(new GetCampaign(owner, seated.campaignId)), 5))
  ).view();
  const { action } = options.find((it) => !it.refusal && it.action.playCard);
  await send(new PlayAction(seated, mandalorian, action));
  await editBox(mandalorian, boxEntries.find(([, entry]) => entry.character)[1]);

  // A player is signed in again by the owner, and the next deal passes their seat to the new id.
  const [twice, again] = [await admit('player', 'Gus'), await admit('player', 'Gus again')];
  const kept = await playAll(mandalorian, 0, [
    { action: { setUp: { mission: 'advanced-1', players: 2, digital: ['motivations'] } } },
    { action: { takeSeats: [1] } },
    { action: { takeSeats: [2] }, caller: twice },
  ]);
  const back = await admit({ member: twice.member });
  await send(new PlayAction({ ...kept, caller: back }, mandalorian, { dealMotivations: true }));
  const { devices } = await ask(new squads.GetMemberAccess(owner, twice.member));
  await send(new squads.SignOutDevice(request, devices[0].id));
  await send(new squads.MergeMembers(request, again.member, twice.member));
  await send(new squads.RenameMember(request, twice.member, 'Gustave'));
  await send(new squads.CreateToken(request, 'Wall display', 'viewer'));
  await send(new squads.ChangeRole(request, twice.member, 'owner'));
  const { shortCode } = await send(new squads.Invite(request, 'recovery'));
  await send(new squads.AcceptInvitation({ code: shortCode, deviceName: 'iPad · Safari' }));
  await send(new squads.ForgetPerson(request, { member: leaver.member }));
  await send(new squads.ForgetPerson(request, { name: 'Hal' }));

  await send(new ImportPlays(request, loggedPlays));
  const { items } = await ask(new ListImportedPlays(owner, true, { first: 1, after: null }));
  await send(new CorrectImportedPlays(request, [{ campaignId: items[0].item.id, ...playCorrection }]));
  for (const [game, tick] of paperTicks)
    await send(new TickPaperSheet({ ...request, game }, { paper: { tick, untick: [] } }));
  for (const provenOnly of [true, false]) await send(new squads.ChooseCounting(request, provenOnly));
  const choices = { showsSquad: true, showsPeople: false, language: 'fr' };
  const share = () => send(new ShareFeat(request, { kind: 'game', campaign: first.campaignId, span: 1 }, choices));
  await share();
  await send(new squads.RevokePublicLink(request, (await share()).id));

  for (const bot of bots) {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const context = await ask(new squads.GetSquadContext(owner, owner.squad, bot.game));
      const missing = missingTypes().filter((type) => type.startsWith(`${bot.game.id}/`));
      if (!missing.length) break;
      const [best] = Array.from({ length: TRIES }, (_, at) =>
        rehearse(bot, round * TRIES + at + 1, context, callers, missing),
      ).sort((a, b) => b.worth - a.worth);
      if (best.found.size) await playAll(bot.game, best.seed, best.moves);
    }
  }
  return { owner, tablet, player: callers[1], viewer, removed };
}
