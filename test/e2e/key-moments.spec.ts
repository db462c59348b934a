import { checkCertificate } from '@debrief/certificates';
import { games } from '../../libs/engine/src/games';
import { insert, loneTerrain, played, strike, wound } from './live-terrain';
import { startServer } from './server';
import { challenge, everything, newSquad, win } from './squad';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const nextTurn = { nextTurn: true };

/** Moments 2 to 9: the Medic is wounded at 4, and the terrain is won in turn 5. */
const keyMoments = [
  ...[{ beginKeyMoments: true }, nextTurn, wound('MEDIC'), nextTurn, nextTurn, nextTurn],
  ...[{ blast: { cause: 'TNT', kills: 8 } }, win(['no-grenade'], { complete: true })],
];

async function verdicts(game) {
  const { audits } = await game.read('audits { challenge { id } verdict }');
  return Object.fromEntries(audits.map((it) => [it.challenge.id.replace('vs.challenge.', ''), it.verdict]));
}

const earned = { tnt: 'PROVEN', 'no-grenade': 'ATTESTED', 'two-unseen': 'PROVEN', 'no-alarm': 'PROVEN' };

test('key moments are undone, redone, read at any moment, and rebuilt from the log', async () => {
  const squad = await newSquad(server);
  const game = await played(squad, keyMoments);
  expect(await verdicts(game)).toEqual({ ...earned, 'unhurt-sniper': 'PROVEN' });
  const turnAt = async (at) => (await game.read(`state(at: ${at}) { ... on VSabotageState { turn } }`)).state.turn;
  expect([await turnAt(1), await turnAt(2), await turnAt(8)]).toEqual([null, 1, 5]);

  await game.undo(9);
  expect([await verdicts(game), await squad.ticked()]).toEqual([{}, []]);
  await game.redo();
  const before = await squad.read(everything({ unique: true }));
  await server.rebuildAndRestart();
  expect(await squad.read(everything({ unique: true }))).toEqual(before);
  expect(await squad.ticked()).toEqual([5, 7]);
});

test('an amendment moves a wound to the right commando, and strikes a turn that was tapped twice', async () => {
  const game = await played(await newSquad(server), keyMoments);
  await game.amend([strike(4), insert(5, wound('SNIPER')), strike(6)]);
  expect(await verdicts(game)).toEqual({ ...earned, 'unhurt-medic': 'PROVEN', 'quick-exit': 'PROVEN' });
});

test('a certificate replays key moments, with a carry-over and a closing check that came late', async () => {
  const squad = await newSquad(server);
  const carryOver = [{ commando: 'MEDIC', xpCards: ['blue-1'], items: ['GRENADE'] }];
  const actions = [
    win(),
    { carryOver },
    ...keyMoments.slice(0, -1),
    win(),
    { checkLog: { terrain: 2, complete: true } },
  ];
  await played(squad, actions, { ...loneTerrain, terrain: null, operations: ['silence'], modes: ['XP'] });
  const { text } = await squad.owner.call(
    'certifyChallenge',
    { squadId: squad.squadId, challenge: challenge('no-alarm') },
    'text',
  );
  const { audits, moments } = checkCertificate(text, games);
  expect([audits.map(({ verdict }) => verdict), moments]).toEqual([
    ['proven'],
    { all: 12, judged: 12, secret: 0, earlierRules: 0 },
  ]);
});
