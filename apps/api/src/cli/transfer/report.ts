import type { FoundPlay, PlayLog, Skipped } from '@debrief/play-logs';
import { labelsOf } from '@debrief/engine';
import { printable } from '../printable';

const OTHER_GAMES_LISTED = 10;
const sourceNames = { 'bg-stats': 'BG Stats', bgg: 'BoardGameGeek', csv: 'CSV' };

const isOpen = ({ mission, result }: FoundPlay): boolean => mission === null || result === null;

/** What was understood, what must be filled in, and what was skipped and why. */
export function reportOf({ source, plays, skipped }: PlayLog, isHere: (play: FoundPlay) => boolean): string {
  const fresh = plays.filter((play) => !isHere(play));
  const open = fresh.filter(isOpen);
  const unlisted = skipped.filter(({ otherGame }) => otherGame).slice(OTHER_GAMES_LISTED);
  const hidden = new Set(unlisted);
  const example = open[0] && `--answer "${plays.indexOf(open[0]) + 1}=${exampleFor(open[0])}"`;
  return [
    `A play log from ${sourceNames[source]}.`,
    ...plays.flatMap((play, index) => linesOf(play, index + 1, isHere(play))),
    ...skipped.filter((each) => !hidden.has(each)).map(skipLine),
    ...(unlisted.length ? [`Skipped: ${unlisted.length} more plays of other games.`] : []),
    `Ready: ${fresh.length - open.length}. To fill in: ${open.length}. Already here: ${plays.length - fresh.length}. Skipped: ${skipped.length}.`,
    ...(example ? [`A play waits until it is filled in: run this again with ${example}, or use the dashboard.`] : []),
  ].join('\n');
}

function linesOf(play: FoundPlay, number: number, isHere: boolean): string[] {
  const { game, date, mission, result, doubt, written, names, comment } = play;
  const missionName = mission === null ? 'mission unknown' : (game.playLog.missionName(mission) ?? '');
  const facts = [game.name, missionName, result ?? 'result unknown', ...labelsOf(play)].map(printable).join(', ');
  const notes = isHere
    ? ['Already here.']
    : [
        ...(names.length ? [`Players: ${names.join(', ')}`] : []),
        ...(comment === null ? [] : [`Comment: ${comment}`]),
        ...(mission === null ? [`To fill in: the mission.${written && ` The log says: ${written}`}`] : []),
        ...(result === null ? [`To fill in: the result. ${printable(doubt ?? '')}`] : []),
      ];
  return [
    `${String(number).padStart(4)}. ${date ?? 'no date'}  ${facts}`,
    ...notes.map((note) => `        ${printable(note)}`),
  ];
}

function skipLine({ date, place, reason }: Skipped): string {
  return `Skipped: ${date ?? printable(place)}  ${printable(reason)}.`;
}

function exampleFor({ game, mission, result }: FoundPlay): string {
  const name = game.playLog.missions(game.box.initial)[0]?.name ?? '';
  return [...(mission === null ? [printable(name)] : []), ...(result === null ? ['lost'] : [])].join(', ');
}
