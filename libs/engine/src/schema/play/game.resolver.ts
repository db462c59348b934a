import type { AmendmentPreview, Campaign } from '@debrief/campaigns';
import type { Edit, Game, GameAction, GameTypes } from '@debrief/game';
import type { Caller } from '@debrief/squads';
import type { Type } from '@nestjs/common';
import { Args, ArgsType, Field, ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { ActionPreviewModel, CampaignModel } from '../campaigns/campaign.model';
import { GameCommands } from './game-commands';
import { AmendArgs, Edits, PreviewAmendmentArgs } from '../history/amendment.input';
import { AmendmentPreviewModel } from '../history/amendment.model';
import { SquadModel } from '../squads/squad.model';
import { CampaignCommandArgs, IsName, Nested, SquadCommandArgs } from '../../graphql/validation';
import { typeNameOf } from './type-name';

/** Does not compile while the input lacks one of the fields, which clients could then never send. */
type Covering<Fields, Input> = Type<Input> & Record<Exclude<keyof Fields, keyof Input>, never>;

interface GameInputs<T extends GameTypes, Action, BoxEntry> {
  readonly action: Covering<T['action'], Action>;
  readonly setUp: Type<NonNullable<T['action']['setUp']>>;
  readonly boxEntry: Covering<T['boxEntry'], BoxEntry>;
}

/**
 * The fields that every game has under its own name, such as `startVSabotage`, `playVSabotage` and
 * `amendMandalorian`. A game's resolver extends this.
 */
export function GameResolver<T extends GameTypes, Action extends T['action'], BoxEntry extends T['boxEntry']>(
  game: Game<T>,
  inputs: GameInputs<T, Action, BoxEntry>,
  descriptions: { readonly start?: string; readonly editBox: string },
): Type<{ readonly gameCommands: GameCommands }> {
  const name = typeNameOf(game.id);
  const edits = Edits(`${name}Edit`, inputs.action);

  @ArgsType()
  class EditBoxArgs extends SquadCommandArgs {
    @Nested(() => inputs.boxEntry) entry!: object;
  }

  @ArgsType()
  class StartArgs extends SquadCommandArgs {
    @Nested(() => inputs.setUp) setup!: object;
    @Field(() => String, { nullable: true }) @IsName() name?: string | null;
  }

  @ArgsType()
  class PlayArgs extends CampaignCommandArgs {
    @Nested(() => inputs.action) action!: GameAction;
  }

  @ArgsType()
  class PreviewArgs {
    @Field(() => ID) campaignId!: string;
    @Nested(() => inputs.action) action!: GameAction;
  }

  @ArgsType()
  class EditsArgs extends AmendArgs {
    @edits edits!: Edit[];
  }

  @ArgsType()
  class PreviewEditsArgs extends PreviewAmendmentArgs {
    @edits edits!: Edit[];
  }

  @Resolver({ isAbstract: true })
  class AnyGameResolver {
    constructor(readonly gameCommands: GameCommands) {}

    @Mutation(() => SquadModel, { name: `edit${name}Box`, description: descriptions.editBox })
    editBox(@Authenticated() caller: Caller, @Args() args: EditBoxArgs): Promise<SquadModel> {
      return this.gameCommands.editBox(game, caller, args);
    }

    @Mutation(() => CampaignModel, { name: `start${name}`, description: descriptions.start })
    start(@Authenticated() caller: Caller, @Args() { setup, ...request }: StartArgs): Promise<WithCaller<Campaign>> {
      return this.gameCommands.start(game, caller, request, { setUp: setup });
    }

    @Mutation(() => CampaignModel, { name: `play${name}` })
    play(@Authenticated() caller: Caller, @Args() args: PlayArgs): Promise<WithCaller<Campaign>> {
      return this.gameCommands.play(game, caller, args);
    }

    @Query(() => ActionPreviewModel, {
      name: `preview${name}`,
      description: 'What an action would do. Writes nothing.',
    })
    preview(@Authenticated() caller: Caller, @Args() args: PreviewArgs): Promise<ActionPreviewModel> {
      return this.gameCommands.preview(game, caller, args);
    }

    @Mutation(() => CampaignModel, {
      name: `amend${name}`,
      description: 'Changes past actions and keeps the rest, whole or not at all.',
    })
    amend(@Authenticated() caller: Caller, @Args() args: EditsArgs): Promise<WithCaller<Campaign>> {
      return this.gameCommands.amend(game, caller, args);
    }

    @Query(() => AmendmentPreviewModel, {
      name: `preview${name}Amendment`,
      description: 'What an amendment would do. Writes nothing.',
    })
    previewAmendment(
      @Authenticated() caller: Caller,
      @Args() args: PreviewEditsArgs,
    ): Promise<WithCaller<AmendmentPreview>> {
      return this.gameCommands.previewAmendment(game, caller, args);
    }
  }

  return AnyGameResolver;
}
