import {
  invalid,
  newClaims,
  refuse,
  violation,
  withdrawClaim,
  without,
  type Optional,
  type Refused,
} from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, humans, type Commando } from '../../model/commandos';
import type { Campaign, Terrain } from '../../model/state';
import { requireBegunTerrain } from '../requirements';
import type { Play, Rule } from '../rule';
import { claimConflicts, claimsOn, impliedFallen } from './consistency';

/** `eliminated` completes the report of a won terrain that did not say who fell. */
export interface ClaimChallenges extends Optional<{ eliminated: readonly Commando[] }> {
  readonly terrain: number;
  readonly challenges: readonly string[];
}

export interface WithdrawClaim {
  readonly terrain: number;
  readonly challenge: string;
}

export function* claimChallenges(game: Play, input: ClaimChallenges): Rule {
  const { state, claims } = game;
  const terrain = yield* requireBegunTerrain(state, input.terrain);
  const { number, down } = terrain;
  const claimed = yield* newClaims(game, number, input.challenges);
  if (!claimed.length) yield* refuse(invalid(say('vs.refusal.nothing-to-claim')));
  yield* claimConflicts(game, terrain, input.challenges);

  const entered = [...terrain.commandos, ...terrain.replacements];
  const reported = input.eliminated && [...new Set([...down, ...input.eliminated])];
  if (reported) yield* casualtyConflicts(state, terrain, entered, reported);
  const implied = lacksCasualties(state, terrain)
    ? impliedFallen(claimsOn(claims, number, input.challenges), entered, down)
    : [];

  yield* claimed;
  for (const commando of without(reported ?? implied, ...state.fallen))
    yield { type: 'CommandoEliminated', terrain: number, commando };
  if (reported ?? implied.length) yield { type: 'CasualtiesReported', terrain: number, eliminated: reported ?? null };
}

export function* withdrawChallengeClaim(game: Play, { terrain, challenge }: WithdrawClaim): Rule {
  yield* requireBegunTerrain(game.state, terrain);
  yield* withdrawClaim(game, terrain, challenge);
}

/** Once a later terrain is played, its log counts on the whole team. */
function lacksCasualties(state: Campaign, { status, eliminated, stage }: Terrain): boolean {
  const playedOn = state.live !== null || state.terrains.some((other) => other.stage > stage && other.log !== 'none');
  return status === 'won' && eliminated === null && !playedOn;
}

function* casualtyConflicts(
  state: Campaign,
  terrain: Terrain,
  entered: readonly Commando[],
  eliminated: readonly Commando[],
): Generator<Refused> {
  if (terrain.status !== 'won') yield invalid(say('vs.refusal.casualties-unless-won'));
  if (!lacksCasualties(state, terrain)) yield violation('vs.challenge.consistent', say('vs.refusal.casualties-late'));
  const [absent] = without(eliminated, ...entered);
  if (absent) yield invalid(say('vs.refusal.not-there', { name: commandoName(absent) }));
  if (!without(humans(entered), ...eliminated).length) yield violation('vs.terrain-end', say('vs.refusal.nobody-left'));
}
