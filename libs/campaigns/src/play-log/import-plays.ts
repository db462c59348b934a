import { mapPausably, type Game, type LoggedPlay } from '@debrief/game';
import { platform } from '@debrief/platform';
import { Access, SquadContextLoader, SquadsProjection, type Sender } from '@debrief/squads';
import { digest } from '@debrief/timeline';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CampaignEvent } from '../campaign';
import { importWithoutForgotten } from '../current-names';
import type { ImportDetails } from '../import-details';
import { newSeed } from '../play/seed';
import { CampaignRows } from '../projections/campaign-rows';
import { runInSlices } from '../run-in-slices';
import { CampaignWriter } from '../writing/campaign-writer';
import { KnownPlays } from './known-plays';
import { decideImport, requireNotFuture } from './play-checks';

export interface PlayToImport extends LoggedPlay, ImportDetails {
  readonly game: Game;
}

/** Gives how many were new. Each becomes an archived campaign of one moment, so none is ever half there. */
export class ImportPlays extends Command<number> {
  constructor(
    readonly request: Sender & { readonly squadId: string },
    readonly plays: readonly PlayToImport[],
  ) {
    super();
  }
}

class AlreadyImported extends Error {}

@CommandHandler(ImportPlays)
export class ImportPlaysHandler implements ICommandHandler<ImportPlays> {
  constructor(
    private readonly access: Access,
    private readonly writer: CampaignWriter,
    private readonly context: SquadContextLoader,
    private readonly squads: SquadsProjection,
    private readonly campaigns: CampaignRows,
    private readonly known: KnownPlays,
  ) {}

  async execute({ request: { caller, squadId: squad, commandId }, plays }: ImportPlays): Promise<number> {
    this.access.require(caller, squad, 'player');
    // All are decided first, so that one that is refused leaves nothing written.
    const decided = await runInSlices(mapPausably(plays, (each) => ({ ...each, start: this.startOf(squad, each) })));
    const added = new Set<string>();
    for (const { game, keys, start } of decided) {
      // Two people who import one play at once race for the same stream. The last key is the one that logs share.
      const id = digest('play', squad, keys.at(-1)).slice(0, 20);
      const decide = (): CampaignEvent => {
        if (this.known.has(squad, keys) || this.campaigns.find(id)) throw new AlreadyImported();
        return start;
      };
      const request = { importPlay: keys };
      try {
        await this.writer.append({ caller, commandId, id, game, seed: newSeed(), request, decide });
        added.add(id);
      } catch (error) {
        if (!(error instanceof AlreadyImported)) throw error;
        // Nothing was appended, so nothing else has let other requests run.
        await platform.yieldToEventLoop();
      }
    }
    return added.size;
  }

  private startOf(squad: string, { game, options, characters, ...logged }: PlayToImport): CampaignEvent {
    requireNotFuture(logged.date, new Date());
    const imported = importWithoutForgotten(this.squads.get(squad), logged, logged.date ?? '');
    const context = this.context.of(squad, game);
    const { action, events } = decideImport(game, { ...imported, options, characters }, context);
    const root = { number: 1, parent: null, depth: 1, rules: game.rulesVersion, edition: context.edition };
    return { type: 'CampaignStarted', squad, game: game.id, name: null, imported, ...root, action, events };
  }
}
