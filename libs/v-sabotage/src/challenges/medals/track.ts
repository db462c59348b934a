import { earnedPoints, type Message, type Progress, type RewardRules, type SquadContext } from '@debrief/game';
import type { MedalRow } from '../../model/box';
import { medalName } from '../../model/names';
import type { VSabotage } from '../../rules/game-types';
import { challenges } from '../challenges';

export interface Medal extends MedalRow {
  readonly rank: number;
  readonly name: Message;
  readonly ticked: number;
  readonly earned: boolean;
}

/** Every action asks, and progress seldom changes. */
const pointsCache = new WeakMap<Progress, number>();

function pointsOf(progress: Progress): number {
  const points =
    pointsCache.get(progress) ?? challenges.reduce((sum, challenge) => sum + earnedPoints(challenge, progress), 0);
  pointsCache.set(progress, points);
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

export const rewardRules: RewardRules<VSabotage> = {
  track: (context) =>
    medalTrack(context).map(({ rank, name, boxes, ticked, earned }) => ({
      rank,
      name,
      boxes: boxes.value,
      ticked,
      earned,
    })),
  held: ({ medalCards }) => medalCards.flatMap(({ medal, withdrawn }) => (withdrawn ? [] : medal)),
  usedBy(event, { medalCards }) {
    if (event.type !== 'XpCardGained' && event.type !== 'XpCardPlayed') return undefined;
    return medalCards.find(({ cards }) => cards.some(({ id }) => id === event.card))?.medal;
  },
};
