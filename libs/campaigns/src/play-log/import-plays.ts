import {
  placeholderRandom,
  initialFoldedState,
  importAction,
  play,
  type Game,
  type LoggedPlay,
  type PausableWork,
} from '@debrief/game';
import { Failure, Journal, unlessRefused } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { Access, SquadContextLoader, type Sender } from '@debrief/squads';
import { digest } from '@debrief/timeline';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { campaignStream, type CampaignEvent } from '../campaign';
import { say } from '../locales/say';
import { newSeed } from '../play/seed';
import { conceal } from '../secrets';
import { CampaignRows } from '../state/campaign-rows';
import { paced } from '../time-travel/paced';
import type { Imported } from './imported';
import { KnownPlays } from './known-plays';

export interface PlayToImport extends LoggedPlay, Imported {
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

class AlreadyHere extends Error {}

@CommandHandler(ImportPlays)
export class ImportPlaysHandler implements ICommandHandler<ImportPlays> {
  constructor(
    private readonly access: Access,
    private readonly journal: Journal,
    private readonly context: SquadContextLoader,
    private readonly campaigns: CampaignRows,
    private readonly known: KnownPlays,
  ) {}

  async execute({ request: { caller, squadId: squad, commandId }, plays }: ImportPlays): Promise<number> {
    this.access.require(caller, squad, 'player');
    // All are decided first, so that one that is refused leaves nothing written.
    const decided = await paced(this.decideAll(squad, plays));
    const added = new Set<string>();
    for (const { game, keys, start } of decided) {
      // Two people who import one play at once race for the same stream. The last key is the one that logs share.
      const id = digest('play', squad, keys.at(-1)).slice(0, 20);
      try {
        await this.journal.commit({
          kind: campaignStream,
          id,
          squad,
          by: caller.member,
          commandId,
          request: { importPlay: keys },
          conceal: (body) => conceal(game, body, newSeed()),
          decide: () => {
            if (this.known.has(squad, keys) || this.campaigns.find(id)) throw new AlreadyHere();
            return start;
          },
        });
        added.add(id);
      } catch (error) {
        if (!(error instanceof AlreadyHere)) throw error;
        // Only an append gives other squads a turn.
        await platform.yieldToEventLoop();
      }
    }
    return added.size;
  }

  private *decideAll(
    squad: string,
    plays: readonly PlayToImport[],
  ): PausableWork<(PlayToImport & { start: CampaignEvent })[]> {
    const decided = [];
    for (const each of plays) {
      decided.push({ ...each, start: this.startOf(squad, each) });
      yield;
    }
    return decided;
  }

  private startOf(squad: string, { game, options, characters, ...imported }: PlayToImport): CampaignEvent {
    const { mission, players, result } = imported;
    const { playLog } = game;
    const stranger = [
      ...(playLog.missionName(mission) ? [] : [mission]),
      ...options.filter((option) => !playLog.options.some(({ id }) => id === option)),
      ...characters.filter((character) => !playLog.characters.some(({ id }) => id === character)),
    ][0];
    if (stranger !== undefined)
      throw new Failure('NOT_FOUND', say('import.unknown', { game: game.name, id: stranger }));

    const context = this.context.of(squad, game);
    const action = importAction(game, { mission, options, characters, players, result }, context);
    const { events } = unlessRefused(
      play(game, initialFoldedState(game), action, { ...context, random: placeholderRandom, member: '' }, 1),
    );
    const root = { number: 1, parent: null, depth: 1, rules: game.rulesVersion, edition: context.edition };
    return { type: 'CampaignStarted', squad, game: game.id, name: null, imported, ...root, action, events };
  }
}
