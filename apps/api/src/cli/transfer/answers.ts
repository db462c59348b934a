import { inAllLanguages } from '@debrief/engine';
import { knownMission, playResults, without } from '@debrief/game';
import { OperatorError } from '@debrief/journal';
import { isDay, resultTerms, Vocabulary, type PlayFacts, type SetUpReader } from '@debrief/play-logs';
import { outcomeOf, stepOf, type PlannedPlay } from './plan';

type Fact = 'mission' | 'result' | 'date';

/** Undefined if the answer means nothing for that play's game. An answer for `all` changes only what is missing. */
type Answer = (planned: PlannedPlay, isForAll: boolean) => PlannedPlay | undefined;

const MOST_IN_A_RANGE = 10_000;

/** `3=Mission 2, won` answers for the third play, `3-5,8=lost` for four, and `all=lost` for each that lacks a result. */
export function applyAnswers(
  plays: readonly PlannedPlay[],
  answers: readonly string[],
  setUpReaders: readonly SetUpReader[],
): PlannedPlay[] {
  let all = [...plays];
  for (const answer of answers) {
    const [, which = '', words] = /^\s*(all|\d[\d\s,-]*?)\s*=(.+)$/i.exec(answer) ?? [];
    const numbers = /^all$/i.test(which) ? undefined : numbersIn(which);
    if (!words || numbers?.some((number) => !(number >= 1 && number <= all.length)))
      throw new OperatorError(
        `--answer ${answer}: write a play’s number, from 1 to ${all.length}, or several as in 1-3,5, or all, then = and the answer.`,
      );

    for (const part of words.split(',').map((each) => each.trim())) {
      const give = answerOf(part, setUpReaders);
      const given = all.map((planned, at) => (!numbers || numbers.includes(at + 1) ? give(planned, !numbers) : null));
      if (numbers ? given.includes(undefined) : given.length > 0 && !given.some(Boolean))
        throw new OperatorError(
          `--answer ${answer}: “${part}” is not won, lost or abandoned, nor one mission of that game, such as “Mission 2”, “Mercenary A board 1” or “Operation Silence”, nor a date such as 2025-03-31, undated, same, new or skip.`,
        );
      all = all.map((planned, at) => given[at] ?? planned);
    }
  }
  return all;
}

/** What is no number or range gives NaN. */
function numbersIn(which: string): number[] {
  return which.split(',').flatMap((range) => {
    const [, first = NaN, last = first] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(range) ?? [];
    const length = Number(last) - Number(first) + 1;
    return length > 0 && length <= MOST_IN_A_RANGE ? Array.from({ length }, (_, at) => Number(first) + at) : NaN;
  });
}

function answerOf(words: string, setUpReaders: readonly SetUpReader[]): Answer {
  const named = new Vocabulary(resultTerms, inAllLanguages).exactly(words);
  const result = playResults.find((each) => named.includes(each));
  if (result) return telling('result', result);
  if (isDay(words)) return telling('date', words);
  switch (words.toLowerCase()) {
    case 'undated':
      return telling('date', null);
    case 'same':
      return (planned) => ({ ...planned, match: planned.match && { ...planned.match, isSure: true } });
    case 'new':
      return (planned) => (planned.match?.isSure ? planned : { ...planned, match: undefined });
    case 'skip':
      return (planned, isForAll) => ({
        ...planned,
        isLeftOut: planned.isLeftOut || !isForAll || stepOf(planned) === 'wait',
      });
    default:
      return (planned, isForAll) => {
        const reader = setUpReaders.find(({ game }) => game === planned.play.game);
        const mission = reader?.read({ boards: [words], roles: [], extras: [] }).mission;
        return mission ? telling('mission', mission)(planned, isForAll) : undefined;
      };
  }
}

function telling<Name extends Fact>(fact: Name, value: PlayFacts[Name]): Answer {
  return (planned, isForAll) => {
    if (isForAll && outcomeOf(planned)[fact] !== null) return planned;
    const play = { ...planned.play, [fact]: value, ...(fact === 'date' && { futureDate: null }) };
    const { match } = planned;
    if (!match || match.here.source === null || match.here.discarded) return { ...planned, play };
    const told = fact === 'mission' ? knownMission(play.game, play.mission) : value;
    const changes = [...without(match.changes, fact), ...(told === match.here[fact] ? [] : [fact])];
    return { ...planned, play, match: { ...match, changes } };
  };
}
