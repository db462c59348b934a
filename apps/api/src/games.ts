import { Games } from '@debrief/game';
import { vSabotage } from '@debrief/v-sabotage';

export const games = new Games([vSabotage]);
