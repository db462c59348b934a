import type { Game, GameEvent } from '@debrief/game';
import type { CampaignEvent, Play } from './campaign';

/** What a campaign's entry keeps outside its hash. */
export interface Secrets {
  /** With the first moment. */
  readonly seed?: string;
  readonly action?: object | null;
  /** In the order of the gaps that they left. */
  readonly events?: readonly GameEvent[];
}

export function conceal(
  game: Game,
  body: CampaignEvent,
  seed?: string,
): { body: CampaignEvent; secret: Secrets | null } {
  const hidden = 'events' in body ? body.events.flatMap((event) => (event && game.isSecret(event) ? event : [])) : [];
  const seeded = seed === undefined ? null : { seed };
  if (!('events' in body) || !hidden.length) return { body, secret: seeded };
  const events = body.events.map((event) => (event && hidden.includes(event) ? null : event));
  return { body: { ...body, action: null, events }, secret: { ...seeded, action: body.action, events: hidden } };
}

/** A moment's events, with the secret ones back in their places. */
export function eventsOf({ events }: Play, secrets: Secrets | undefined): GameEvent[] {
  const hidden = [...(secrets?.events ?? [])];
  return events.flatMap((event) => event ?? hidden.shift() ?? []);
}
