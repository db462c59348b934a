import type { Game, GameEvent } from '@debrief/game';
import type { CampaignEvent, Play } from './campaign';

/** What a moment with secret events keeps outside the hash. */
interface Hidden extends Partial<Pick<Play, 'action' | 'draws'>> {
  /** In the order of the gaps that they left. */
  readonly events?: readonly GameEvent[];
}

/** What a campaign's entry keeps outside its hash. */
export interface Secrets extends Hidden {
  /** With the campaign's first moment, or a fork's. */
  readonly seed?: string;
  /** For an entry with several moments, in their order. */
  readonly moments?: readonly (Hidden | null)[];
}

export function conceal(
  game: Game,
  body: CampaignEvent,
  seed?: string,
): { body: CampaignEvent; secret: Secrets | null } {
  const seeded = seed === undefined ? null : { seed };
  if ('events' in body) {
    const [open, hidden] = split(game, body);
    return { body: open, secret: hidden ? { ...seeded, ...hidden } : seeded };
  }
  if (!('moments' in body)) return { body, secret: seeded };
  const parts = body.moments.map((moment) => split(game, moment));
  const moments = parts.map(([, hidden]) => hidden);
  return {
    body: { ...body, moments: parts.map(([open]) => open) },
    secret: game.secrets ? { ...seeded, moments } : seeded,
  };
}

function split<Of extends Play>(game: Game, moment: Of): [open: Of, hidden: Hidden | null] {
  const secret = moment.events.flatMap((event) => (event && game.isSecret(event) ? event : []));
  if (!secret.length) return [moment, null];
  const events = moment.events.map((event) => (event && secret.includes(event) ? null : event));
  return [
    { ...moment, action: null, draws: [], events },
    { action: moment.action, draws: moment.draws ?? [], events: secret },
  ];
}

/** A moment with its secrets back in their places. */
export function whole<Of extends Play>(
  moment: Of,
  hidden: Hidden | null | undefined,
): Of & { readonly events: readonly GameEvent[] } {
  const secret = [...(hidden?.events ?? [])];
  const events = moment.events.flatMap((event) => event ?? secret.shift() ?? []);
  return { ...moment, action: hidden?.action ?? moment.action, draws: hidden?.draws ?? moment.draws, events };
}
