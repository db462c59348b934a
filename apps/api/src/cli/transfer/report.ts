import { changesOf, labelsOf, similarityOf, warningsOf, type OwnComponents } from '@debrief/engine';
import { loggedMissionName, type Param } from '@debrief/game';
import type { FoundPlay, PlayLog, Skipped } from '@debrief/play-logs';
import { printable } from '../printable';
import { outcomeOf, stepOf, type PlannedPlay, type Step } from './plan';

const OTHER_GAMES_LISTED = 10;
const sourceNames = { 'bg-stats': 'BG Stats', bgg: 'BoardGameGeek', csv: 'CSV' };

type Words = (text: Param) => string;

const isIncomplete = ({ mission, result }: FoundPlay): boolean => mission === null || result === null;

/** What was understood, what is unknown or must be checked, and what was skipped and why. */
export function reportOf(
  { sources, skipped, notices }: PlayLog,
  plays: readonly PlannedPlay[],
  own: OwnComponents,
): string {
  const words: Words = (text) => printable(text, own);
  const at = (...steps: Step[]): PlannedPlay[] => plays.filter((each) => steps.includes(stepOf(each)));
  const open = at('import').filter(({ play }) => isIncomplete(play));
  const unlisted = skipped.filter(({ otherGame }) => otherGame).slice(OTHER_GAMES_LISTED);
  const hidden = new Set(unlisted);
  const example = open[0] && `--answer "${plays.indexOf(open[0]) + 1}=${exampleFor(open[0].play)}"`;
  const counts = [
    `Ready: ${at('import').length - open.length}. To fill in: ${open.length}.`,
    `Already here: ${at('already-here', 'correct').length}. Skipped: ${skipped.length + at('leave-out').length}.`,
    ...(at('correct').length ? [`To correct: ${at('correct').length}.`] : []),
    ...(at('wait').length ? [`Waiting for an answer: ${at('wait').length}.`] : []),
  ];
  return [
    `A play log from ${sources.map((source) => sourceNames[source]).join(' and ')}.`,
    ...plays.flatMap((planned, index) => linesOf(planned, index + 1, words)),
    ...skipped.filter((each) => !hidden.has(each)).map(skipLine),
    ...(unlisted.length ? [`Skipped: ${unlisted.length} more plays of other games.`] : []),
    counts.join(' '),
    ...notices.map(words),
    ...(example
      ? [
          `A play is imported even with its mission or result unknown. To fill it in, now or later, run this again with ${example}, or use the dashboard.`,
        ]
      : []),
  ].join('\n');
}

function linesOf(planned: PlannedPlay, number: number, words: Words): string[] {
  const play = outcomeOf(planned);
  const { game, date, futureDate, mission, result } = play;
  const missionName = mission === null ? 'mission unknown' : loggedMissionName(game, mission);
  const facts = [game.name, missionName, result ?? 'result unknown', ...labelsOf(play)].map(words).join(', ');
  return [
    `${String(number).padStart(4)}. ${date ?? futureDate ?? 'no date'}  ${facts}`,
    ...notesOf(planned, number, words).map((note) => `        ${printable(note)}`),
  ];
}

function notesOf(planned: PlannedPlay, number: number, words: Words): string[] {
  const { play, match, isLeftOut } = planned;
  if (isLeftOut) return ['Left out.'];
  const changes = match ? changesOf(play, match).map(words) : [];
  if (match?.here.discarded) return ['Already here, and discarded. Restore it in the dashboard to make it count.'];
  if (match?.isSure) return changes.length ? ['Already here, and corrected:', ...changes] : ['Already here.'];
  const { mission, result, doubt, written, names, comment, futureDate } = play;
  const choice = `It waits: add --answer ${number}=same if they are one play, or --answer ${number}=new if they are two.`;
  return [
    ...(names.length ? [`Players: ${names.join(', ')}`] : []),
    ...(comment === null ? [] : [`Comment: ${comment}`]),
    ...(mission === null ? [`To fill in: the mission.${written && ` The log says: ${written}`}`] : []),
    ...(result === null ? [`To fill in: the result. ${printable(doubt ?? '')}`] : []),
    ...warningsOf(play).map(words),
    ...(futureDate ? [`It waits: add --answer ${number}=YYYY-MM-DD, or --answer ${number}=undated.`] : []),
    ...(match ? [words(similarityOf(play, match)), ...changes, choice] : []),
  ];
}

function skipLine({ date, place, reason }: Skipped): string {
  return `Skipped: ${date ?? printable(place)}  ${printable(reason)}.`;
}

function exampleFor({ game, mission, result }: FoundPlay): string {
  const name = game.playLog.missions(game.box.initial)[0]?.name ?? '';
  return [...(mission === null ? [printable(name)] : []), ...(result === null ? ['lost'] : [])].join(', ');
}
