import { deepEqual, Games, knownMission, type GameEvent, type LoggedPlay, type PausableWork } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { Access, SquadContextLoader, SquadsProjection, type Sender } from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotDiscarded, type Campaign, type CampaignEvent } from '../campaign';
import { withCurrentNames } from '../current-names';
import type { ImportDetails, LogReference } from '../import-details';
import { say } from '../locales/say';
import { NO_DETAILS } from '../play-details';
import { MomentRows } from '../projections/moment-rows';
import { PlayDetailsRows } from '../projections/play-details-rows';
import { StateLoader } from '../projections/state-loader';
import { CampaignReader } from '../queries/campaign-reader';
import { runInSlices } from '../run-in-slices';
import { AmendCampaign, AmendCampaignHandler } from '../time-travel/amend-campaign';
import type { BatchEvent } from '../writing/batch-appender';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';
import { ImportedPlayRows, type ImportedPlayRow } from './imported-play-rows';
import { decideImport, requireNotFuture } from './play-checks';

/** What is undefined stays as it was, and null makes it unknown. */
export interface PlayCorrection
  extends Partial<LoggedPlay>, Partial<Pick<ImportDetails, 'date' | 'names' | 'minutes' | 'comment'>> {
  readonly campaignId: string;
  /** Set when the correction comes from a log. */
  readonly log?: LogReference | undefined;
}

/** Completes or corrects imported plays, archived or not. Gives how many it changed. */
export class CorrectImportedPlays extends Command<number> {
  constructor(
    readonly request: Sender & { readonly squadId: string },
    readonly corrections: readonly PlayCorrection[],
  ) {
    super();
  }
}

class Unchanged extends Error {}

@CommandHandler(CorrectImportedPlays)
export class CorrectImportedPlaysHandler implements ICommandHandler<CorrectImportedPlays> {
  constructor(
    private readonly access: Access,
    private readonly reader: CampaignReader,
    private readonly writer: CampaignWriter,
    private readonly amender: AmendCampaignHandler,
    private readonly games: Games,
    private readonly context: SquadContextLoader,
    private readonly squads: SquadsProjection,
    private readonly rows: ImportedPlayRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly details: PlayDetailsRows,
  ) {}

  async execute({ request: { caller, squadId, commandId }, corrections }: CorrectImportedPlays): Promise<number> {
    this.access.require(caller, squadId, 'player');
    // All are decided first, so that one that is refused leaves nothing written.
    for (const each of corrections) await this.rehearse({ caller, campaignId: each.campaignId }, each);

    const corrected = new Set<string>();
    for (const [at, each] of corrections.entries()) {
      // Two logs may correct one play, and each append to a stream needs an id of its own.
      const sentAs = (part: string): CampaignRequest => ({
        caller,
        campaignId: each.campaignId,
        commandId: commandId && `${commandId}/${at}/${part}`,
      });
      const [sent, request] = [sentAs('set-up'), { correctImport: each }];
      const amended = await isChange(
        this.writer.writeBatch(sent, request, (campaign, now) => this.amend(campaign, sent, each, now)),
      );
      // The log's fingerprint goes last, so that an import that is cut off in between finds what is left to do.
      const described = await isChange(
        this.writer.write(sentAs('details'), request, (campaign) => this.describe(campaign, each)),
      );
      if (amended || described) corrected.add(each.campaignId);
    }
    return corrected.size;
  }

  private async rehearse(sent: CampaignRequest, correction: PlayCorrection): Promise<void> {
    const [campaign, now] = [this.reader.open(sent.caller, sent.campaignId, 'player'), new Date()];
    this.reader.requireUndamaged(campaign.squad, campaign.id);
    requireNotFuture(correction.date, now);
    await isChange(runInSlices(this.amend(campaign, sent, correction, now)));
  }

  private *amend(campaign: Campaign, sent: CampaignRequest, told: PlayCorrection, now: Date): PausableWork<BatchEvent> {
    const [game, was] = [this.games.get(campaign.game), this.rowOf(campaign)];
    const { mission = was.mission, result = was.result, players = was.players } = told;
    const { options = was.options, characters = was.characters } = told;
    const play = { mission: knownMission(game, mission), result, options, characters, players };
    if (deepEqual(factsOf(play), factsOf(was))) throw new Unchanged();
    const { action } = decideImport(game, play, this.context.of(campaign.squad, game));

    const [setUp, ...later] = yield* this.moments.line(campaign.id, campaign.head);
    // A claim that no longer fits may go. What was played on after the import may not.
    const isClaim = ({ type }: GameEvent): boolean => game.history.kinds[type] === 'claim';
    const dropRefused = later.every(({ events }) => events.every(isClaim));
    const edits = [{ how: 'replace', moment: setUp?.number ?? campaign.head, action } as const];
    const command = new AmendCampaign(sent, game, { edits, dropRefused, overrideRefused: false, note: null });
    const amended = yield* this.amender.decide(campaign, command, now);
    return { ...amended, type: 'CampaignAmended', archived: campaign.archived };
  }

  private describe(campaign: Campaign, { log, names, comment, ...told }: PlayCorrection): CampaignEvent {
    const folded = this.states.at(campaign, campaign.head);
    const [was, { keys, fingerprints }] = [this.details.of(campaign, folded, 1), this.rowOf(campaign)];
    const { date = was.date, minutes = was.minutes } = told;
    // A log tells of the past, so it brings back no name that has been changed or forgotten since.
    const logged = {
      ...NO_DETAILS,
      people: (names ?? []).map((name) => ({ name, character: null })),
      note: comment ?? null,
    };
    const { people, note } = withCurrentNames(this.squads.get(campaign.squad), logged, '');
    const withCharacters = people.flatMap((person) => {
      const kept = was.people.filter(({ name }) => name === person.name);
      return kept.length ? kept : person;
    });
    const details = {
      date,
      people: names ? withCharacters : was.people,
      minutes,
      note: comment === undefined ? was.note : note,
    };
    const isLinked =
      !log ||
      (log.keys.every((key) => keys.includes(key)) && (!log.fingerprint || fingerprints.includes(log.fingerprint)));
    if (isLinked && deepEqual(details, was)) throw new Unchanged();
    const { head, archived } = campaign;
    return {
      type: 'PlayDescribed',
      play: this.details.playOf(campaign, folded, 1),
      details,
      head,
      archived,
      ...(log && { log }),
    };
  }

  private rowOf(campaign: Campaign): ImportedPlayRow {
    requireNotDiscarded(campaign);
    const row = this.rows.of(campaign.id);
    if (!row) throw new Failure('BAD_USER_INPUT', say('import.not-imported'));
    return row;
  }
}

function factsOf({ mission, result, options, characters, players }: LoggedPlay): unknown[] {
  return [mission, result, options.toSorted(), characters.toSorted(), players];
}

async function isChange(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof Unchanged)) throw error;
    // Nothing was appended, so nothing else has let other requests run.
    await platform.yieldToEventLoop();
    return false;
  }
}
