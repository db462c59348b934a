import { objection, violation, type Claims, type Refused } from '@debrief/game';
import { say } from '../../locales/say';
import { commandos, humans, type Commando } from '../../model/commandos';
import type { Campaign, Terrain } from '../../model/state';
import { isParallel } from '../../state/terrains';
import type { Play } from '../rule';

/** Challenges, by their names on the sheet, that cannot all be met on one terrain. */
interface IncompatibleClaims {
  readonly names: readonly string[];
  readonly why: 'nobody-fell' | 'survivors' | 'alarm' | 'first-aid' | 'noise' | 'wounded' | 'shooter-seen';
  /** It follows from a base rule, which a card may lift, or from the team's size, which a replacement adds to. */
  readonly overridable?: boolean;
}

const CARD_HOLDERS = 4;

const idOf = (name: string): string => `vs.challenge.${name}`;

/** The claims that stand on a terrain, with those being made. */
export function claimsOn(claims: Claims, terrain: number, made: readonly string[]): string[] {
  return [...Object.keys(claims[terrain] ?? {}), ...made];
}

/** vs.challenge.consistent. Claims that already stand together are not judged again. */
export function* claimConflicts(
  { state, claims, challenges }: Play,
  terrain: Terrain,
  made: readonly string[],
): Generator<Refused> {
  const all = claimsOn(claims, terrain.number, made);
  for (const { names, why, overridable } of incompatibleClaims(state, terrain, all)) {
    const ids = names.map(idOf);
    if (!ids.every((id) => all.includes(id)) || !ids.some((id) => made.includes(id))) continue;
    const titles = ids.flatMap((id) => challenges.find((challenge) => challenge.id === id)?.title ?? []);
    const message = say('vs.refusal.clash', { challenges: titles, why: say(`vs.clash.${why}`) });
    yield (overridable ? objection : violation)('vs.challenge.consistent', message);
  }
}

function* incompatibleClaims(
  { setUp }: Campaign,
  terrain: Terrain,
  claimed: readonly string[],
): Generator<IncompatibleClaims> {
  yield { names: ['lone-survivor', 'quick-exit'], why: 'nobody-fell' };
  const unhurt = claimedUnhurt(claimed).map((commando) => `unhurt-${commando}`);
  if (unhurt.length > 1) yield { names: ['lone-survivor', ...unhurt], why: 'survivors' };
  // Those on the twin hold cards too, but one of the team has fallen.
  if (!isParallel(setUp, terrain) || humans(setUp.commandos).length <= CARD_HOLDERS) {
    yield { names: ['lone-survivor', 'four-with-three-xp'], why: 'survivors' };
  }
  yield { names: ['alarm-off', 'no-alarm'], why: 'alarm' };
  yield { names: ['double-rescue', 'no-first-aid'], why: 'first-aid', overridable: true };
  yield { names: ['mg42-nest', 'no-alarm'], why: 'noise', overridable: true };
  const team = humans(setUp.commandos).length;
  if (unhurt.length && team - unhurt.length < 2)
    yield { names: ['double-rescue', ...unhurt], why: 'wounded', overridable: true };
  if (team <= 2) yield { names: ['mg42-nest', 'two-unseen'], why: 'shooter-seen', overridable: true };
}

function claimedUnhurt(claimed: readonly string[]): Commando[] {
  return commandos.filter((commando) => claimed.includes(idOf(`unhurt-${commando}`)));
}

/** Whoever is claimed unhurt beside the lone survivor is that survivor, so the others who entered fell. */
export function impliedFallen(
  claimed: readonly string[],
  entered: readonly Commando[],
  down: readonly Commando[],
): Commando[] {
  const standing = humans(entered).filter((commando) => !down.includes(commando));
  const survivor = claimedUnhurt(claimed).find((commando) => standing.includes(commando));
  return survivor && claimed.includes(idOf('lone-survivor')) ? standing.filter((one) => one !== survivor) : [];
}
