import { Games, withIncompletePlays, withPaperSheet } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';

export const games = new Games([vSabotage, mandalorian].map(withIncompletePlays).map(withPaperSheet));
