import {
  AmendCampaign,
  PlayAction,
  PreviewAction,
  PreviewAmendment,
  StartCampaign,
  type AmendmentPreview,
  type Campaign,
} from '@debrief/campaigns';
import type { SquadContext, Edit, Game, GameTypes } from '@debrief/game';
import { EditBox, GetContext, type Caller } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { WithCaller } from '../../graphql/authentication';
import { ChallengeLookup } from '../challenges/challenge-lookup';
import type { AmendArgs, PreviewAmendmentArgs } from '../history/amendment.input';
import { SquadLookup } from '../squads/squad-lookup';
import type { SquadModel } from '../squads/squad.model';
import type { CampaignCommandArgs, SquadCommandArgs } from '../../graphql/validation';
import type { ActionPreviewModel } from '../campaigns/campaign.model';

/** What every game's resolver does, whatever its types. */
@Injectable()
export class GameCommands {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly squads: SquadLookup,
    private readonly challenges: ChallengeLookup,
  ) {}

  context<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    squadId: string,
    asOf?: Date | null,
  ): Promise<SquadContext<T>> {
    return this.queries.execute(new GetContext(caller, squadId, game, asOf));
  }

  async editBox<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    args: SquadCommandArgs & { entry: T['boxEntry'] },
  ): Promise<SquadModel> {
    const { entry, ...request } = args;
    await this.commands.execute(new EditBox({ caller, ...request }, game, entry));
    return this.squads.squad(caller);
  }

  async start<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    request: SquadCommandArgs & { name?: string | null },
    setUp: T['action'],
  ): Promise<WithCaller<Campaign>> {
    return { caller, ...(await this.commands.execute(new StartCampaign({ caller, ...request }, game, setUp))) };
  }

  async play<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    args: CampaignCommandArgs & { action: T['action'] },
  ): Promise<WithCaller<Campaign>> {
    const { action, ...request } = args;
    return { caller, ...(await this.commands.execute(new PlayAction({ caller, ...request }, game, action))) };
  }

  async amend<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    args: AmendArgs & { edits: Edit<T['action']>[] },
  ): Promise<WithCaller<Campaign>> {
    const { edits, dropRefused, overrideRefused, note = null, ...request } = args;
    const amends = { edits, dropRefused: !!dropRefused, overrideRefused: !!overrideRefused, note };
    return { caller, ...(await this.commands.execute(new AmendCampaign({ caller, ...request }, game, amends))) };
  }

  async previewAmendment<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    args: PreviewAmendmentArgs & { edits: Edit<T['action']>[] },
  ): Promise<WithCaller<AmendmentPreview>> {
    return {
      ...(await this.queries.execute(
        new PreviewAmendment(caller, args.campaignId, game, {
          edits: args.edits,
          overrideRefused: !!args.overrideRefused,
        }),
      )),
      caller,
    };
  }

  async preview<T extends GameTypes>(
    game: Game<T>,
    caller: Caller,
    args: { campaignId: string; action: T['action'] },
  ): Promise<ActionPreviewModel> {
    const { refusal, prospects } = await this.queries.execute(
      new PreviewAction(caller, args.campaignId, game, args.action),
    );
    return { refusal, prospects: await this.challenges.prospects({ caller, game: game.id }, prospects) };
  }
}
