import { earnedPoints, type SquadContext, type Message, type Progress } from '@debrief/game';
import type { MedalRow } from '../box/box';
import { challenges } from '../challenges/sheet';
import { say } from '../locales/say';
import type { VSabotage } from '../types';

export interface Medal extends MedalRow {
  readonly rank: number;
  readonly name: Message;
  readonly ticked: number;
  readonly earned: boolean;
}

const names = [
  'kings-recommendation',
  'distinguished-service-medal',
  'military-cross',
  'order-of-the-british-empire',
  'knight-commander-of-the-bath',
  'victoria-cross',
] as const;

export function medalName(rank: number): Message {
  return say(`vs.medal.${names[rank - 1] ?? 'victoria-cross'}`);
}

/** Every action asks, and progress seldom changes. */
const totals = new WeakMap<Progress, number>();

function pointsOf(progress: Progress): number {
  const points =
    totals.get(progress) ?? challenges.reduce((sum, challenge) => sum + earnedPoints(challenge, progress), 0);
  totals.set(progress, points);
  return points;
}

/** vs.medal.track: points tick boxes row by row, spilling over. */
export function medalTrack({ box, progress }: SquadContext<VSabotage>): Medal[] {
  let points = pointsOf(progress);
  return box.medals.map((row, index) => {
    const ticked = Math.min(points, row.boxes.value);
    points -= ticked;
    return { rank: index + 1, name: medalName(index + 1), ticked, earned: ticked === row.boxes.value, ...row };
  });
}
