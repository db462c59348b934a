import { playResults } from '@debrief/game';
import { OperatorError } from '@debrief/journal';
import { resultTerms, Vocabulary, type FoundPlay, type SetUpReader } from '@debrief/play-logs';
import { inAllLanguages } from '@debrief/engine';

/** `3=Mission 2, won` answers for the third play, and `all=lost` for every play that still lacks a result. */
export function applyAnswers(
  plays: readonly FoundPlay[],
  answers: readonly string[],
  setUpReaders: readonly SetUpReader[],
): FoundPlay[] {
  const results = new Vocabulary(resultTerms, inAllLanguages);
  const all = [...plays];
  for (const answer of answers) {
    const [, which, words] = /^\s*(all|\d+)\s*=(.+)$/i.exec(answer) ?? [];
    const only = Number(which);
    if (!words || only < 1 || only > all.length)
      throw new OperatorError(
        `--answer ${answer}: write a play’s number, from 1 to ${all.length}, or all, then = and the answer.`,
      );

    for (const part of words.split(',').map((each) => each.trim())) {
      const result = playResults.find((each) => results.exactly(part).includes(each)) ?? null;
      const missionOf = (play: FoundPlay): string | null =>
        setUpReaders.find(({ game }) => game === play.game)?.read({ boards: [part], roles: [], extras: [] }).mission ??
        null;
      const asked = all.flatMap((play, at) =>
        !only || only === at + 1 ? { at, play, mission: result ? null : missionOf(play) } : [],
      );
      if (!result && asked.length && asked.every(({ mission }) => mission === null))
        throw new OperatorError(
          `--answer ${answer}: “${part}” is not won, lost or abandoned, nor one mission of that game, such as “Mission 2”, “Mercenary A board 1” or “Operation Silence”.`,
        );
      for (const { at, play, mission } of asked) {
        all[at] = only
          ? { ...play, mission: mission ?? play.mission, result: result ?? play.result }
          : { ...play, mission: play.mission ?? mission, result: play.result ?? result };
      }
    }
  }
  return all;
}
