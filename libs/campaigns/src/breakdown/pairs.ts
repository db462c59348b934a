import type { Game, Message } from '@debrief/game';
import { say } from '../locales/say';
import { gameParam, groupingRules, groupings, type Grouping } from './groupings';
import { isCounted, measures, type Measure } from './measures';

export interface Pair {
  readonly measure: Measure;
  readonly by: Grouping;
}

export function measureName(game: Game, measure: Measure): Message {
  return say(`breakdown.measure.${measure}`, { game: gameParam(game) });
}

export function groupingName(game: Game, by: Grouping): Message {
  return say(`breakdown.grouping.${by}`, { game: gameParam(game) });
}

/** Those that make sense for a measure. None if the game does not have it. */
export function groupingsFor({ statistics }: Game, measure: Measure): Grouping[] {
  if (!isCounted(measure)) return groupings.filter((by) => !groupingRules[by].onlyCounts);
  const told = statistics.counted[measure];
  return groupings.filter((by) => {
    const { needs } = groupingRules[by];
    return told && (!needs || told.includes(needs));
  });
}

/** Every pair that makes sense in a game. */
export function pairsByGrouping(game: Game): Map<Grouping, Pair[]> {
  const pairs = new Map(groupings.map((by): [Grouping, Pair[]] => [by, []]));
  for (const measure of measures) for (const by of groupingsFor(game, measure)) pairs.get(by)?.push({ measure, by });
  return pairs;
}

/** Why a pair makes no sense, if it makes none. */
export function objectionTo(game: Game, { measure, by }: Pair): Message | undefined {
  const possible = groupingsFor(game, measure);
  if (possible.includes(by)) return undefined;
  const name = measureName(game, measure);
  if (!possible.length) return say('breakdown.no-measure', { measure: name, game: game.name });
  const others = possible.map((each) => groupingName(game, each));
  return say('breakdown.no-pair', { measure: name, by: groupingName(game, by), others });
}
