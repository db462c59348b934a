import {
  Diverged,
  planRestore,
  readHeader,
  readSquad,
  restoreSquad,
  say,
  type FileSource,
  type RestorePlan,
} from '@debrief/backups';
import { SquadTransfer } from '@debrief/campaigns';
import { fieldAt } from '@debrief/event-store';
import { Failure, Journal, Projector } from '@debrief/journal';
import { platform } from '@debrief/platform';
import {
  Access,
  anonymousIdGenerator,
  Authenticate,
  hashSecret,
  HomesProjection,
  homeStream,
  SquadsProjection,
  type HomeEvent,
} from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { CheckedSquad } from './check-squad-file';

export interface Arrival {
  /** Runs `checkSquadFile` where it can do no harm. */
  readonly check: (source: FileSource) => Promise<CheckedSquad>;
  readonly commandId?: string | undefined;
  /** Only its owner may add to a squad that is here: the chain is not signed, so anyone could write more of it. */
  readonly token?: string | undefined;
  /** The sender holds all the data anyway, as on a device or on the command line, and needs no token. */
  readonly isTrusted?: boolean;
}

/** What a device keeps to get into a squad, and what the file brought. */
export interface ArrivedSquad {
  readonly squadId: string;
  readonly token: string;
  readonly name: string;
  readonly example: boolean;
  readonly outcome: Outcome;
}

const OUTCOMES = ['arrived', 'updated', 'unchanged'] as const;
type Outcome = (typeof OUTCOMES)[number];

/** A new deal, and the record that follows it. */
const RECORDS_OF_AN_ARRIVAL = 2;

/** Brings in a squad's file, and signs its sender in as the owner. To a squad that is here, it adds what is new. */
@Injectable()
export class SquadArrival {
  constructor(
    private readonly queries: QueryBus,
    private readonly access: Access,
    private readonly projector: Projector,
    private readonly journal: Journal,
    private readonly squads: SquadsProjection,
    private readonly homes: HomesProjection,
    private readonly transfer: SquadTransfer,
  ) {}

  async receive(source: FileSource, arrival: Arrival): Promise<ArrivedSquad> {
    const { squad, at } = await readHeader(source);
    if (squad === null) throw new Failure('BAD_USER_INPUT', say('backup.whole-server'));
    // Each outcome has a token of its own, so a resend of the same file finds its first answer.
    const tokens = anonymousIdGenerator(arrival.commandId, `arrival of ${squad} as of ${at}`);
    const reply = (outcome: Outcome, token = tokens.secret(outcome)): ArrivedSquad => {
      const { name, example } = this.squads.get(squad);
      return { squadId: squad, token, name, example, outcome };
    };
    await this.projector.catchUp();
    const isHere = this.projector.directory.squadOf('stream', `squad-${squad}`) !== undefined;
    for (const outcome of isHere ? OUTCOMES : [])
      if (await this.squads.lookUpSecret('token', tokens.secret(outcome))) return reply(outcome);
    const sender = isHere && !arrival.isTrusted ? await this.requireMayAdd(squad, arrival.token) : undefined;

    const plan = await this.planOf(source, squad);
    const hasPlayBeyond = isHere && (await this.hasPlayBeyond(squad, plan));
    if (hasPlayBeyond && plan.missing) throw diverged();
    const isOlder = isHere && !plan.missing && (hasPlayBeyond || plan.ahead > 0);
    if (isOlder && sender) return reply('unchanged', arrival.token);
    const { owner, additions } = await arrival.check(source);
    const outcome = isHere ? (plan.missing ? 'updated' : 'unchanged') : 'arrived';
    const signIn = (): Promise<void> => this.signIn(squad, sender ?? owner, tokens.secret(outcome), isOlder);

    // A new squad opens with its last record, so its token and its seed must be there before.
    if (!isHere) await signIn();
    const deals = additions.filter(({ stream }) => !isHere || goesOn(plan, stream));
    await restoreSquad(readSquad(source, squad), plan, deals, this.projector.store);
    await this.projector.catchUp();
    await this.projector.open(squad);
    if (isHere) await signIn();
    return reply(outcome);
  }

  private planOf(source: FileSource, squad: string): Promise<RestorePlan> {
    const { store, directory } = this.projector;
    const isTaken = (hash: string): boolean => (directory.squadOf('secret', hash) ?? squad) !== squad;
    return planRestore(readSquad(source, squad, { isTaken }), store).catch((error: unknown) => {
      throw error instanceof Diverged ? diverged() : error;
    });
  }

  /**
   * Gives the member who sent the file. A forged file could seat that owner at another member's cards, so it is taken
   * only while nobody holds any, or after all were told that the squad had moved.
   */
  private async requireMayAdd(squad: string, token: string | undefined): Promise<string> {
    if (!token) throw new Failure('CONFLICT', say('backup.already-here'), { squadId: squad });
    const caller = await this.queries.execute(new Authenticate(token));
    this.access.require(caller, squad, 'owner');
    if (this.squads.get(squad).members.length === 1 || this.homes.of(squad).movedTo !== null) return caller.member;
    const { placeholderDeals } = await this.transfer.prepareDeparture(squad);
    if (Object.keys(placeholderDeals).length) throw new Failure('CONFLICT', say('backup.cards-in-play'));
    return caller.member;
  }

  /** Whether a campaign was played here further than in the file. The deal of an earlier arrival is no play. */
  private async hasPlayBeyond(squad: string, { streams }: RestorePlan): Promise<boolean> {
    for (const [stream, stored] of this.projector.directory.streamsOf(squad)) {
      const inFile = streams.get(stream)?.length ?? 0;
      if (!stream.startsWith('campaign-') || stored <= inFile) continue;
      const beyond = await this.projector.store.read(stream, inFile, RECORDS_OF_AN_ARRIVAL + 1);
      const isArrival = (data: object): boolean =>
        fieldAt(data, 'body', 'dealtAgain') === true || fieldAt(data, 'body', 'type') === 'CampaignMoved';
      if (!beyond.every(({ data }) => isArrival(data))) return true;
    }
    return false;
  }

  private async signIn(squad: string, member: string, token: string, isOlder: boolean): Promise<void> {
    const arrived: HomeEvent = { type: 'SquadArrived', squad, member, tokenHash: hashSecret(token) };
    await this.journal.commit({
      kind: homeStream,
      id: squad,
      squad,
      by: member,
      commandId: null,
      request: null,
      decide: (): HomeEvent => (isOlder ? { ...arrived, olderFile: true } : arrived),
      conceal: (body) => ({ type: body.type, body, secret: { seed: platform.crypto.random(32, 'base64url') } }),
    });
  }
}

function goesOn({ streams }: RestorePlan, stream: string): boolean {
  const { stored = 0, length = 0 } = streams.get(stream) ?? {};
  return stored < length;
}

function diverged(): Failure {
  return new Failure('CONFLICT', say('backup.diverged'));
}
