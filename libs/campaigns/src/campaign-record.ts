import type { Game, GameEvent } from '@debrief/game';
import type { CampaignEvent, CopiedMoment, MomentWithSecrets, StoredMoment } from './campaign';

/** What a moment with secret events keeps outside the hash. */
interface MomentSecrets extends Partial<Pick<StoredMoment, 'action' | 'draws'>> {
  /** In the order of the gaps that they left. */
  readonly events?: readonly GameEvent[];
}

/** What a campaign's record keeps outside its hash. */
export interface RecordSecrets extends MomentSecrets {
  /** With the campaign's first moment, or a fork's. */
  readonly seed?: string;
  /** For a record with several moments, in their order. */
  readonly moments?: readonly (MomentSecrets | null)[];
}

export interface CampaignRecord {
  readonly type: string;
  readonly body: CampaignEvent;
  readonly secret: RecordSecrets | null;
}

/** The record is named once the secrets are out, so that its name can tell no more than its body. */
export function toCampaignRecord(game: Game, event: CampaignEvent, seed?: string): CampaignRecord {
  const { body, secret } = splitEvent(game, event, seed);
  return { type: recordType(game, body), body, secret };
}

function splitEvent(game: Game, body: CampaignEvent, seed?: string): Omit<CampaignRecord, 'type'> {
  const seeded = seed === undefined ? null : { seed };
  if ('events' in body) {
    const [open, hidden] = splitMoment(game, body);
    return { body: open, secret: hidden ? { ...seeded, ...hidden } : seeded };
  }
  if (!('moments' in body)) return { body, secret: seeded };
  const parts = body.moments.map((moment) => splitMoment(game, moment));
  const moments = parts.map(([, hidden]) => hidden);
  return {
    body: { ...body, moments: parts.map(([open]) => open) },
    secret: game.secrets ? { ...seeded, moments } : seeded,
  };
}

function splitMoment<Of extends StoredMoment>(game: Game, moment: Of): [open: Of, hidden: MomentSecrets | null] {
  const secret = moment.events.filter((event): event is GameEvent => event !== null && game.isSecret(event));
  if (!secret.length) return [moment, null];
  const events = moment.events.map((event) => (event && secret.includes(event) ? null : event));
  return [
    { ...moment, action: null, draws: [], events },
    { action: moment.action, draws: moment.draws ?? [], events: secret },
  ];
}

/** A moment with its secrets back in their places. */
export function withSecrets(
  moment: Omit<CopiedMoment, 'by' | 'at'>,
  { by, at }: Pick<CopiedMoment, 'by' | 'at'>,
  hidden: MomentSecrets | null | undefined,
): MomentWithSecrets {
  let next = 0;
  const events = moment.events.map((event) => event ?? hidden?.events?.[next++]).filter((event) => event !== undefined);
  const [action, draws] = [hidden?.action ?? moment.action, hidden?.draws ?? moment.draws];
  // A spread that adds fields would make a rebuild about a tenth slower: see `recordedOf`.
  return Object.assign({}, moment, { by, at, action, draws, events });
}

/** What a record is called in the store: the game and what was done, as in `VSabotageEndTurn` or `MandalorianUndo`. */
function recordType(game: Game, body: CampaignEvent): string {
  return `${game.id}-${whatWasDone(body)}`.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase());
}

function whatWasDone(body: CampaignEvent): string {
  if (body.type === 'HeadMoved') return body.how;
  if (body.type !== 'MomentPlayed') return body.type;
  return Object.entries(body.action ?? {}).find(([, given]) => given != null)?.[0] ?? 'secretAction';
}
