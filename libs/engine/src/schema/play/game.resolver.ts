import {
  AmendCampaign,
  PlayAction,
  PreviewAction,
  PreviewAmendment,
  StartCampaign,
  type AmendmentPreview,
  type Campaign,
} from '@debrief/campaigns';
import { previewEntry, type Edit, type Game, type GameAction, type GameTypes, type Param } from '@debrief/game';
import { fail } from '@debrief/journal';
import { EditBox, type Caller } from '@debrief/squads';
import type { Type } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Args, ArgsType, Context, Field, ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import type { RequestContext } from '../../graphql/context';
import { Nullable } from '../../graphql/fields';
import { translate } from '../../graphql/translate';
import { CampaignCommandArgs, IsName, Nested, SquadCommandArgs } from '../../graphql/validation';
import { AmendArgs, Edits, PreviewAmendmentArgs } from '../amendments/amendment.input';
import { AmendmentPreviewModel } from '../amendments/amendment.model';
import { BoxChangeModel } from '../box/box.model';
import { CampaignLookup } from '../campaigns/campaign-lookup';
import { ActionPreviewModel, CampaignModel } from '../campaigns/campaign.model';
import { ChallengeLookup } from '../challenges/challenge-lookup';
import { SquadLookup } from '../squads/squad-lookup';
import { SquadModel } from '../squads/squad.model';
import { typeNameOf } from './type-name';

/** Does not compile while the input lacks one of the fields, which clients could then never send. */
type InputWithAllFields<Fields, Input> = Type<Input> & Record<Exclude<keyof Fields, keyof Input>, never>;

interface GameInputs<T extends GameTypes, Action, BoxEntry> {
  readonly action: InputWithAllFields<T['action'], Action>;
  readonly setUp: Type<NonNullable<T['action']['setUp']>>;
  readonly boxEntry: InputWithAllFields<T['boxEntry'], BoxEntry>;
}

/**
 * The fields that every game has under its own name, such as `startVSabotage`, `playVSabotage` and
 * `amendMandalorian`. A game's resolver extends this.
 */
export function GameResolver<T extends GameTypes, Action extends T['action'], BoxEntry extends T['boxEntry']>(
  game: Game<T>,
  inputs: GameInputs<T, Action, BoxEntry>,
  descriptions: { readonly start?: string; readonly editBox: string },
): Type<{ readonly squads: SquadLookup; readonly campaigns: CampaignLookup }> {
  const name = typeNameOf(game.id);
  const EditsField = Edits(`${name}Edit`, inputs.action);

  @ArgsType()
  class EditBoxArgs extends SquadCommandArgs {
    @Nested(() => inputs.boxEntry) entry!: T['boxEntry'];
  }

  @ArgsType()
  class PreviewBoxArgs {
    @Field(() => ID) squadId!: string;
    @Nested(() => inputs.boxEntry) entry!: T['boxEntry'];
  }

  @ArgsType()
  class StartArgs extends SquadCommandArgs {
    @Nested(() => inputs.setUp) setup!: object;
    @Nullable(() => String) @IsName() name?: string | null;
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
    @EditsField edits!: Edit[];
  }

  @ArgsType()
  class PreviewEditsArgs extends PreviewAmendmentArgs {
    @EditsField edits!: Edit[];
  }

  @Resolver({ isAbstract: true })
  class AnyGameResolver {
    constructor(
      private readonly queries: QueryBus,
      private readonly challenges: ChallengeLookup,
      readonly squads: SquadLookup,
      readonly campaigns: CampaignLookup,
    ) {}

    @Mutation(() => SquadModel, { name: `edit${name}Box`, description: descriptions.editBox })
    editBox(@Authenticated() caller: Caller, @Args() { entry, ...request }: EditBoxArgs): Promise<SquadModel> {
      return this.squads.execute(caller, new EditBox({ caller, ...request }, game, entry));
    }

    @Query(() => [BoxChangeModel], {
      name: `preview${name}Box`,
      description: 'What an entry would change. It fails as the edit would, and writes nothing.',
    })
    async previewBox(
      @Authenticated() caller: Caller,
      @Args() { squadId, entry }: PreviewBoxArgs,
      @Context() { language }: RequestContext,
    ): Promise<BoxChangeModel[]> {
      const preview = previewEntry(game.box, (await this.squads.context(game, caller, squadId)).box, entry);
      if ('refusal' in preview) return fail(preview);
      // The squad's box does not have the names of what the entry adds yet.
      const words = (text: Param): string => translate(text, language, () => game.box.own(preview.box));
      return preview.changes.map(({ subject, label, before, after }) => ({
        subject: words(subject),
        label: words(label),
        before: before && words(before.value),
        beforeSource: before && before.source,
        after: words(after),
      }));
    }

    @Mutation(() => CampaignModel, { name: `start${name}`, description: descriptions.start })
    start(@Authenticated() caller: Caller, @Args() { setup, ...request }: StartArgs): Promise<WithCaller<Campaign>> {
      return this.campaigns.execute(caller, new StartCampaign({ caller, ...request }, game, { setUp: setup }));
    }

    @Mutation(() => CampaignModel, { name: `play${name}` })
    play(@Authenticated() caller: Caller, @Args() { action, ...request }: PlayArgs): Promise<WithCaller<Campaign>> {
      return this.campaigns.execute(caller, new PlayAction({ caller, ...request }, game, action));
    }

    @Query(() => ActionPreviewModel, {
      name: `preview${name}`,
      description: 'What an action would do. Writes nothing.',
    })
    async preview(
      @Authenticated() caller: Caller,
      @Args() { campaignId, action }: PreviewArgs,
    ): Promise<ActionPreviewModel> {
      const { refusal, prospects } = await this.queries.execute(new PreviewAction(caller, campaignId, game, action));
      return { refusal, prospects: await this.challenges.prospects({ caller, game: game.id }, prospects) };
    }

    @Mutation(() => CampaignModel, {
      name: `amend${name}`,
      description: 'Changes past actions and keeps the rest, whole or not at all.',
    })
    amend(@Authenticated() caller: Caller, @Args() args: EditsArgs): Promise<WithCaller<Campaign>> {
      const { edits, dropRefused, overrideRefused, note = null, ...request } = args;
      const amends = { edits, dropRefused: !!dropRefused, overrideRefused: !!overrideRefused, note };
      return this.campaigns.execute(caller, new AmendCampaign({ caller, ...request }, game, amends));
    }

    @Query(() => AmendmentPreviewModel, {
      name: `preview${name}Amendment`,
      description: 'What an amendment would do. Writes nothing.',
    })
    async previewAmendment(
      @Authenticated() caller: Caller,
      @Args() args: PreviewEditsArgs,
    ): Promise<WithCaller<AmendmentPreview>> {
      const proposal = { edits: args.edits, overrideRefused: !!args.overrideRefused };
      return { caller, ...(await this.queries.execute(new PreviewAmendment(caller, args.campaignId, game, proposal))) };
    }
  }

  return AnyGameResolver;
}
