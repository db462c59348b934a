import type { GameParts } from '../game';
import { Expansions } from './box/expansions';
import { amending } from './campaign/amending';
import { NextSteps } from './campaign/next-steps';
import { Standing } from './campaign/standing';
import { StandingAt } from './campaign/standing-at';
import { TakeUp } from './challenges/take-up';
import { NextMedal } from './medals/next-medal';
import { vSabotage } from './v-sabotage';

export const vSabotageParts: GameParts = {
  ...vSabotage,
  Expansions,
  NextReward: NextMedal,
  TakeUp,
  amending,
  NextSteps,
  Standing,
  StandingAt,
};
