import type { Game, GameEvent } from '@debrief/game';
import type { CampaignEvent, Copy, Play, WholeCopy } from './campaign';
import { recordType } from './record-type';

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

/** The record is named once the secrets are out, so that its name can tell no more than its body. */
export function conceal(
  game: Game,
  event: CampaignEvent,
  seed?: string,
): { type: string; body: CampaignEvent; secret: Secrets | null } {
  const { body, secret } = separate(game, event, seed);
  return { type: recordType(game, body), body, secret };
}

function separate(game: Game, body: CampaignEvent, seed?: string): { body: CampaignEvent; secret: Secrets | null } {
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
  const secret = moment.events.filter((event): event is GameEvent => event !== null && game.isSecret(event));
  if (!secret.length) return [moment, null];
  const events = moment.events.map((event) => (event && secret.includes(event) ? null : event));
  return [
    { ...moment, action: null, draws: [], events },
    { action: moment.action, draws: moment.draws ?? [], events: secret },
  ];
}

/** A moment with its secrets back in their places. */
export function whole(
  moment: Omit<Copy, 'by' | 'at'>,
  { by, at }: Pick<Copy, 'by' | 'at'>,
  hidden: Hidden | null | undefined,
): WholeCopy {
  const { number, parent, depth, amends, rules, edition, remarks, dealtAgain, origin, reshuffles, edit, amendment } =
    moment;
  let next = 0;
  const events = moment.events.map((event) => event ?? hidden?.events?.[next++]).filter((event) => event !== undefined);
  const [action, draws] = [hidden?.action ?? moment.action, hidden?.draws ?? moment.draws];
  return {
    number,
    parent,
    depth,
    amends,
    rules,
    edition,
    remarks,
    dealtAgain,
    origin,
    reshuffles,
    edit,
    amendment,
    by,
    at,
    action,
    draws,
    events,
  };
}
