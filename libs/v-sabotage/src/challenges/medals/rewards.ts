import type { RewardRules } from '@debrief/game';
import type { VSabotage } from '../../rules/game-types';
import { medalTrack } from './track';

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
