import { isBaseMission, type Difficulty } from '../model/missions';
import type { Mission } from '../model/state';

export const RUN_LENGTH = 4;

/** An attempt at History Repeats. Missions are given by their number in the campaign. */
export interface Run {
  readonly difficulty: Difficulty;
  readonly won: readonly number[];
  readonly broken: { readonly by: number; readonly how: 'lost' | 'abandoned' | 'order' | 'difficulty' } | null;
}

/** Only the base box's story missions affect a run, and no imported one. Any that is not its next step ends it, and a won story 1 always starts one. */
export function runsOf(missions: readonly Mission[], from = 1, to = missions.length): Run[] {
  const runs: Run[] = [];
  for (const [offset, { choices, result }] of missions.slice(from - 1, to).entries()) {
    const number = from + offset;
    const { mission, difficulty } = choices;
    if (!isBaseMission(mission, 'story') || result === null || choices.untold) continue;
    const run = runs.at(-1);
    if (run && !run.broken && run.won.length < RUN_LENGTH) {
      const failed = result === 'won' ? null : result === 'abandoned' ? 'abandoned' : 'lost';
      const strayed =
        mission === `story-${run.won.length + 1}` ? (difficulty === run.difficulty ? null : 'difficulty') : 'order';
      const how = failed ?? strayed;
      runs[runs.length - 1] = how ? { ...run, broken: { by: number, how } } : { ...run, won: [...run.won, number] };
    }
    if (mission === 'story-1' && result === 'won') runs.push({ difficulty, won: [number], broken: null });
  }
  return runs;
}

/** The latest run as it stood after a mission. It reads back only to that run's start. */
export function runAt(missions: readonly Mission[], number: number): Run | undefined {
  for (let start = number; start > 0; start--) {
    const mission = missions[start - 1];
    if (mission?.result === 'won' && mission.choices.mission === 'story-1' && !mission.choices.untold)
      return runsOf(missions, start, number)[0];
  }
  return undefined;
}

/** The runs that a win in the latest mission would add to, start or end. */
export function runsIfWon(missions: readonly Mission[]): Run[] {
  const [number, latest] = [missions.length, missions.at(-1)];
  if (!latest || !isBaseMission(latest.choices.mission, 'story')) return [];
  const from = runAt(missions, number - 1)?.won[0] ?? number;
  const runs = runsOf([...missions.slice(0, -1), { ...latest, result: 'won' }], from);
  return runs.filter(({ won, broken }) => won.includes(number) || broken?.by === number);
}
