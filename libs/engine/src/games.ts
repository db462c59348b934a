import { Games, withPaperSheet } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';

export const games = new Games([vSabotage, mandalorian].map(withPaperSheet));
