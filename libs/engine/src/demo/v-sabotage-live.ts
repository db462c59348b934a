import type { Action, Commando, Tile, VSabotage } from '@debrief/v-sabotage';
import { Evening, type Step as AnyStep } from './demo-play';

type Step = AnyStep<VSabotage>;

const next: Action = { proceed: true };
/** The reinforcements are placed, the enemies move and attack, and the next event card is drawn. */
const quietEnemyPhase: Step[] = [next, next, next, next];

function moves(commando: Commando, ...tiles: Tile[]): Action[] {
  return tiles.map((tile) => ({ move: { commando, tile } }));
}

function slipsPast(commando: Commando, enemies: number, dice: number[]): Action[] {
  return [{ move: { commando, tile: 'small', enemies } }, { checkStealth: { dice } }];
}

function gains(commando: Commando, card: string): Action[] {
  return [{ giveXp: commando }, { keepXp: { card } }];
}

/** In and out in three turns, unseen. */
const quietTerrain: Step[] = [
  { beginLiveLog: true },
  next,
  ...moves('sniper', 'small', 'small'),
  { shoot: { commando: 'sniper', weapon: 'silent-weapon', kills: 1 } },
  ...moves('officer', 'small', 'medium-unseen'),
  ...moves('sapper', 'small', 'small'),
  { bank: 'sapper' },
  ...moves('medic', 'small', 'small', 'small'),
  next,
  ...quietEnemyPhase,

  ...moves('sniper', 'large'),
  'undo',
  ...moves('sniper', 'medium-unseen', 'small'),
  ...slipsPast('officer', 1, [5]),
  { closeCombat: { commando: 'officer' } },
  { pickUp: { commando: 'officer', item: 'mp40' } },
  { objective: { commando: 'officer' } },
  ...gains('officer', 'yellow-1'),
  ...moves('sapper', 'small', 'small'),
  { unlockTrapDoor: 'sapper' },
  ...moves('medic', 'medium-unseen', 'small'),
  next,
  ...quietEnemyPhase,

  ...(['sniper', 'officer', 'sapper', 'medic'] as const).flatMap((commando) => [
    ...moves(commando, 'small'),
    { leave: commando },
  ]),
  { claim: { terrain: 1, challenges: ['vs.challenge.unused-silent-weapon'] } },
];

/** The alarm, a danger token, and one well-placed charge. */
const loudTerrain: Step[] = [
  { beginLiveLog: true },
  next,
  ...moves('sapper', 'small', 'small'),
  { use: { commando: 'sapper', item: 'tnt' } },
  ...moves('officer', 'small', 'large'),
  { shoot: { commando: 'officer', weapon: 'mp40', kills: 2 } },
  ...moves('sniper', 'small', 'medium-unseen'),
  ...moves('medic', 'small', 'small', 'small'),
  next,
  { drawToken: 'vigilance' },
  next,
  { playToken: { token: 'vigilance' } },
  next,
  { meet: { commando: 'sniper', enemies: 1 } },
  { checkStealth: { dice: [4, 6] } },
  next,
  { wound: { commando: 'officer' } },
  next,
  next,

  { playXpCard: { commando: 'officer', card: 'yellow-1' } },
  ...moves('officer', 'small', 'small'),
  { use: { commando: 'medic', item: 'first-aid', target: 'officer' } },
  ...moves('medic', 'small', 'small'),
  ...moves('sapper', 'medium-unseen', 'small'),
  { detonate: { commando: 'sapper', kills: 8 } },
  { objective: {} },
  ...gains('sapper', 'medal-1-1'),
  ...moves('sniper', 'small'),
  { turnOffAlarm: 'sniper' },
  { leave: 'sniper' },
  ...quietEnemyPhase,

  ...(['officer', 'medic', 'sapper'] as const).flatMap((commando) => [
    ...moves(commando, 'small'),
    { leave: commando },
  ]),
];

/** Left in the middle of a turn, for whoever opens the demo to carry on. */
const terrainInProgress: Step[] = [
  { beginLiveLog: true },
  next,
  ...moves('officer', 'small', 'small'),
  { shoot: { commando: 'officer', weapon: 'mg42-nest', kills: 6 } },
  ...moves('sniper', 'small'),
];

const cast = { Ana: 'sniper', Dev: 'officer', Ben: 'sapper', Chloé: 'medic' };

export const liveSteps: readonly Step[] = [
  ...quietTerrain,
  new Evening(1, '06-13', 50, cast),
  ...loudTerrain,
  new Evening(2, '06-27', 75, cast),
  ...terrainInProgress,
];
