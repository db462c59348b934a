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
  readonly outcome: 'arrived' | 'updated' | 'unchanged';
}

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
    const { store, directory } = this.projector;
    const { squad } = await readHeader(source);
    if (squad === null) throw new Failure('BAD_USER_INPUT', say('backup.whole-server'));
    const token = anonymousIdGenerator(arrival.commandId, `arrival of ${squad}`).secret('token');
    const isResent = (await this.squads.lookUpSecret('token', token)) !== undefined;
    const isHere = directory.squadOf('stream', `squad-${squad}`) !== undefined;
    const reply = (outcome: ArrivedSquad['outcome']): ArrivedSquad => {
      const { name, example } = this.squads.get(squad);
      return { squadId: squad, token, name, example, outcome };
    };
    if (isHere && isResent && !arrival.isTrusted) return reply('arrived');
    const sender = isHere && !arrival.isTrusted ? await this.requireMayAdd(squad, arrival.token) : undefined;

    const isTaken = (hash: string): boolean => (directory.squadOf('secret', hash) ?? squad) !== squad;
    const plan = await planRestore(readSquad(source, squad, { isTaken }), store).catch((error: unknown) => {
      throw error instanceof Diverged ? diverged() : error;
    });
    if (isHere && plan.missing && (await this.hasPlayBeyond(squad, plan))) throw diverged();
    const { owner, additions } = await arrival.check(source);
    const goesOn = (stream: string): boolean => {
      const { stored = 0, length = 0 } = plan.streams.get(stream) ?? {};
      return !isHere || stored < length;
    };

    // A new squad opens with its last record, so its token and its seed must be there before.
    if (!isHere) await this.signIn(squad, owner, token);
    const deals = additions.filter(({ stream }) => goesOn(stream));
    await restoreSquad(readSquad(source, squad), plan, deals, store);
    await this.projector.catchUp();
    await this.projector.open(squad);
    if (isHere) await this.signIn(squad, sender ?? owner, token);
    return reply(isHere ? (plan.missing ? 'updated' : 'unchanged') : 'arrived');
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

  private async signIn(squad: string, member: string, token: string): Promise<void> {
    await this.journal.commit({
      kind: homeStream,
      id: squad,
      squad,
      by: member,
      commandId: null,
      request: null,
      decide: (): HomeEvent => ({ type: 'SquadArrived', squad, member, tokenHash: hashSecret(token) }),
      conceal: (body) => ({ type: body.type, body, secret: { seed: platform.crypto.random(32, 'base64url') } }),
    });
  }
}

function diverged(): Failure {
  return new Failure('CONFLICT', say('backup.diverged'));
}
