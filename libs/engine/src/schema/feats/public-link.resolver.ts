import { ListPublicLinks, ShareFeat, type ListedLink } from '@debrief/campaigns';
import type { Subject } from '@debrief/certificates';
import { Failure } from '@debrief/journal';
import { RevokePublicLink, type Caller } from '@debrief/squads';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Args,
  ArgsType,
  Context,
  Field,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from '@nestjs/graphql';
import { Authenticated } from '../../graphql/authentication';
import type { RequestContext } from '../../graphql/context';
import { Nullable, type Translatable } from '../../graphql/fields';
import { SquadCommandArgs } from '../../graphql/validation';
import { say } from '../../locales/say';
import { Ports } from '../../ports';
import { SPAN } from '../challenges/certificate.resolver';

@InputType('FeatInput', { description: 'One of `challenge`, `medal` and `campaignId`.' })
class FeatInput {
  @Nullable(() => ID) challenge?: string | null;
  @Nullable(() => ID, 'Of the challenge. Without it, every box that is earned.') box?: string | null;
  @Nullable(() => Int, 'Its rank.') medal?: number | null;
  @Nullable(() => ID, 'For a finished game.') campaignId?: string | null;
  @Nullable(() => Int, SPAN) span?: number | null;
}

@ObjectType('PublicLink', { description: 'It opens at `/feats/CODE`, for anyone.' })
class PublicLinkModel {
  @Field(() => ID) id!: string;
  @Field() code!: string;
  @Nullable(() => String, 'Null while it shows nothing, because its feat no longer counts.')
  title!: Translatable | null;

  @Nullable(() => ID) challenge?: string;
  @Nullable(() => ID) box?: string | null;
  @Nullable(() => Int) medal?: number;
  @Nullable(() => ID) campaignId?: string;
  @Nullable(() => Int) span?: number | null;
  @Field() showsSquad!: boolean;
  @Field() showsPeople!: boolean;
  @Field({ description: 'As ISO 8601.' }) madeAt!: string;
  @Nullable(() => String, 'As for an invitation.') lanOrigin?: string | null;
  @Nullable(() => String, 'As for an invitation.') publicOrigin?: string | null;
}

@ArgsType()
class ShareFeatArgs extends SquadCommandArgs {
  @Field(() => FeatInput) feat!: FeatInput;
  @Field({ defaultValue: false, description: 'Shows the squad’s name.' }) showsSquad!: boolean;
  @Field({ defaultValue: false, description: 'Shows who played, who made each entry, and the notes on overrides.' })
  showsPeople!: boolean;
}

@ArgsType()
class RevokePublicLinkArgs extends SquadCommandArgs {
  @Field(() => ID) linkId!: string;
}

@Resolver()
export class PublicLinkResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly ports: Ports,
  ) {}

  @Query(() => [PublicLinkModel], {
    description: 'Those that are not revoked, the newest first. There are at most 200.',
  })
  async publicLinks(
    @Authenticated() caller: Caller,
    @Args('squadId', { type: () => ID }) squadId: string,
  ): Promise<PublicLinkModel[]> {
    const links = await this.queries.execute(new ListPublicLinks(caller, squadId));
    return links.map((link) => this.modelOf(link));
  }

  @Mutation(() => PublicLinkModel, { description: 'A CONFLICT unless it is earned, or finished. It needs a server.' })
  async shareFeat(
    @Authenticated() caller: Caller,
    @Context() { language }: RequestContext,
    @Args() { feat, showsSquad, showsPeople, ...request }: ShareFeatArgs,
  ): Promise<PublicLinkModel> {
    const choices = { showsSquad, showsPeople, language };
    const link = await this.commands.execute(new ShareFeat({ ...request, caller }, subjectOf(feat), choices));
    const listed = await this.publicLinks(caller, request.squadId);
    // A command that is sent again may find its link revoked.
    return listed.find(({ id }) => id === link.id) ?? this.modelOf({ ...link, shown: null });
  }

  @Mutation(() => Boolean, { description: 'The link shows nothing from then on. Any player may revoke any link.' })
  async revokePublicLink(
    @Authenticated() caller: Caller,
    @Args() { linkId, ...request }: RevokePublicLinkArgs,
  ): Promise<boolean> {
    await this.commands.execute(new RevokePublicLink({ ...request, caller }, linkId));
    return true;
  }

  private modelOf({ shown, subject, ...link }: ListedLink): PublicLinkModel {
    const span = shown?.subject.kind === 'game' ? shown.subject.span : null;
    const feat =
      subject.kind === 'game'
        ? { campaignId: subject.campaign, span }
        : subject.kind === 'medal'
          ? { medal: subject.rank }
          : subject;
    return { ...link, ...feat, title: shown?.title ?? null, ...this.ports.origins?.() };
  }
}

function subjectOf({ challenge, box = null, medal, campaignId, span = null }: FeatInput): Subject {
  const named = [challenge, medal, campaignId].filter((each) => each != null).length;
  if (named === 1 && challenge != null && span === null) return { kind: 'challenge', challenge, box };
  if (named === 1 && campaignId != null && box === null) return { kind: 'game', campaign: campaignId, span };
  if (named === 1 && medal != null && box === null && span === null) return { kind: 'medal', rank: medal };
  throw new Failure('BAD_USER_INPUT', say('feat.which'));
}
