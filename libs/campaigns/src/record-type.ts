import type { Game } from '@debrief/game';
import type { CampaignEvent } from './campaign';

/** What a record is called in the store: the game and what was done, as in `VSabotageEndTurn` or `MandalorianUndo`. */
export function recordType(game: Game, body: CampaignEvent): string {
  return `${game.id}-${whatWasDone(body)}`.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase());
}

function whatWasDone(body: CampaignEvent): string {
  if (body.type === 'HeadMoved') return body.how;
  if (body.type !== 'MomentPlayed') return body.type;
  return Object.entries(body.action ?? {}).find(([, given]) => given != null)?.[0] ?? 'secretAction';
}
