import type { Challenge } from '../definition/challenge';
import type { Game } from '../definition/game';
import type { Aim, Proposal } from '../definition/proposal';
import type { PausableWork } from '../pausable-work';
import type { SquadContext } from '../rules/context';
import { placeholderRandom } from '../rules/draws';
import type { GameTypes } from '../rules/game-types';
import { spansToReaudit } from '../state/challenge-state';
import { foldEvents, initialFoldedState, type FoldedState } from '../state/folded-state';
import { prospectsOf, type Prospect } from './audit';
import { isEarned } from './progress';

export interface Suggestion<T extends GameTypes = GameTypes> extends Proposal<T> {
  /** What it was picked for. */
  readonly aims: readonly Aim[];
  /** What else it leaves possible. */
  readonly alongTheWay: readonly Aim[];
}

export function openAims<T extends GameTypes>(game: Game<T>, { box, progress }: SquadContext<T>): Aim[] {
  const aimsOf = ({ id, points, grid }: Challenge<T>): Aim[] =>
    grid?.boxes.map((each) => ({ challenge: id, box: each.id, points: 1 })) ?? [{ challenge: id, box: null, points }];
  return game.challenges
    .filter((challenge) => challenge.withinReach(box))
    .flatMap(aimsOf)
    .filter((aim) => !isEarned(progress, aim.challenge, aim.box));
}

/** For each open aim, the first proposal that is legal and, if won, does not rule it out. The most rewarding first. */
export function* suggest<T extends GameTypes>(
  game: Game<T>,
  context: SquadContext<T>,
  recent: readonly FoldedState<T>[],
): PausableWork<Suggestion<T>[]> {
  const withRecent = { ...context, recent: recent.map(({ state }) => state) };
  const open = openAims(game, context);
  const trials = new Map<string, { proposal: Proposal<T>; possible: Prospect[]; aims: Aim[] }>();
  const deliberate = new Set<Aim>();

  for (const aim of open) {
    for (const proposal of game.propose(aim, withRecent)) {
      const key = JSON.stringify([proposal.continues, proposal.action, proposal.wins]);
      const trial = trials.get(key) ?? { proposal, possible: playToWin(game, context, recent, proposal), aims: [] };
      trials.set(key, trial);
      yield;
      const prospect = find(trial.possible, aim);
      if (!prospect) continue;
      trial.aims.push(aim);
      if (prospect.intended) deliberate.add(aim);
      break;
    }
  }

  // The rules let players claim a modifier that they never declared, but nobody meets one by chance.
  const comesFree = (aim: Aim, prospect: Prospect | undefined): boolean =>
    prospect !== undefined && (prospect.intended || !deliberate.has(aim));
  return [...trials.values()]
    .filter(({ aims }) => aims.length)
    .map(({ proposal, possible, aims }) => ({
      ...proposal,
      aims,
      alongTheWay: open.filter((aim) => !aims.includes(aim) && comesFree(aim, find(possible, aim))),
    }))
    .sort((a, b) => worthOf(b) - worthOf(a));
}

/** Plays a proposal to its end, and gives what was not ruled out. Nothing, if the rules refuse any of it. */
function playToWin<T extends GameTypes>(
  game: Game<T>,
  context: SquadContext<T>,
  recent: readonly FoldedState<T>[],
  { continues, action: setUp, wins }: Proposal<T>,
): Prospect[] {
  const before = (continues === null ? undefined : recent[continues]) ?? initialFoldedState(game);
  let folded = before;
  for (const [index, action] of [setUp, ...wins].entries()) {
    const { claims } = folded.challengeState;
    const decision = game.decide(folded.state, action, { ...context, claims, random: placeholderRandom, member: '' });
    if ('refusal' in decision) return [];
    folded = foldEvents(game, folded, decision.events, LATER + index);
  }
  return spansToReaudit(before.challengeState, folded.challengeState)
    .flatMap((span) => prospectsOf(game, folded, span))
    .filter(({ standing }) => standing !== 'ruled-out');
}

/** A trial's moments are numbered from here, after any that a campaign can hold. */
const LATER = 2 ** 31;

function find(prospects: readonly Prospect[], aim: Aim): Prospect | undefined {
  return prospects.find(({ challenge, box }) => challenge === aim.challenge && box === aim.box);
}

function worthOf({ aims, effort }: Pick<Suggestion, 'aims' | 'effort'>): number {
  return aims.reduce((sum, { points }) => sum + points, 0) / effort;
}
