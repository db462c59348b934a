import {
  decoy,
  differencesOf,
  earnedPoints,
  rewardsOf,
  verdictChanges,
  type Challenge,
  type Context,
  type Difference,
  type Game,
  type GameTypes,
  type Message,
  type Outcome,
  type Refusal,
  type Reward,
  type VerdictChange,
} from '@debrief/game';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { unlessArchived } from '../campaign-writer';
import { CampaignReader } from '../look/campaign-reader';
import { MomentRows } from '../state/moment-rows';
import { Tables } from '../state/tables';
import { Amender, type Proposal } from './amender';

/** An edit, or a later action that would be refused. */
export interface PreviewedStep {
  /** Its place among the edits; null for an action that was to be kept. */
  readonly edit: number | null;
  readonly moment: number;
  /** What its action would do. */
  readonly summary: Message | null;
  readonly refusal: Refusal | null;
}

export interface Changed<Value> {
  readonly before: Value;
  readonly after: Value;
}

export interface Consequences {
  readonly differences: readonly Difference[];
  readonly verdicts: readonly VerdictChange[];
  readonly challenges: readonly (Changed<number> & { readonly challenge: Challenge })[];
  readonly rewards: readonly Changed<Reward>[];
}

export interface AmendmentPreview extends Consequences {
  readonly campaign: Campaign;
  readonly steps: readonly PreviewedStep[];
  /** How many later actions are kept. */
  readonly kept: number;
  /** How many of those take an override that no edit names. */
  readonly overridden: number;
  /** The moment at which something new would be drawn. The preview ends there, without its consequences. */
  readonly blindAt: number | null;
  /** The amended table just before a moment of the old line, or after it and all that is inserted there. */
  view(side: 'before' | 'after', moment: number): object | null;
}

export class PreviewAmendment<T extends GameTypes = GameTypes> extends Query<AmendmentPreview> {
  constructor(
    readonly caller: Caller,
    readonly campaignId: string,
    readonly game: Game<T>,
    readonly proposal: Proposal<T>,
  ) {
    super();
  }
}

const unknown: Consequences = { differences: [], verdicts: [], challenges: [], rewards: [] };

@QueryHandler(PreviewAmendment)
export class PreviewAmendmentHandler implements IQueryHandler<PreviewAmendment> {
  constructor(
    private readonly reader: CampaignReader,
    private readonly amender: Amender,
    private readonly moments: MomentRows,
    private readonly tables: Tables,
  ) {}

  async execute({ caller, campaignId, game, proposal }: PreviewAmendment): Promise<AmendmentPreview> {
    const campaign = unlessArchived(this.reader.open(caller, campaignId));
    const viewer = { member: caller.member };
    const amending = this.amender.begin(campaign, game, proposal, { ...viewer, now: new Date(), random: decoy });
    const outcomes: Outcome<GameTypes>[] = [];
    const setUpRefused = (): boolean => outcomes[0]?.after.state === game.initial;
    for (const outcome of amending.outcomes) {
      outcomes.push(outcome);
      if (outcome.blind || setUpRefused()) break;
    }
    const blind = outcomes.find((outcome) => outcome.blind);

    const steps = outcomes.flatMap(({ step, moment, refusal, after, blind: unseen }) => {
      if (step.edit === null && !refusal) return [];
      const summary = moment && !unseen ? game.describe(moment.events, after.state, viewer).summary : null;
      return { edit: step.edit, moment: step.after, summary, refusal };
    });
    const view: AmendmentPreview['view'] = (side, moment) => {
      const { parent } = this.moments.header(campaign.id, moment);
      const there = outcomes.filter(({ step }) => step.after === moment);
      const early = moment < (outcomes[0]?.step.after ?? 0);
      const amended = side === 'before' ? there[0]?.before : there.at(-1) === blind ? undefined : there.at(-1)?.after;
      const table = early ? this.tables.at(campaign, side === 'before' ? parent : moment) : amended;
      return table ? game.view(table.state, viewer) : null;
    };
    const kept = outcomes.filter(({ step, moment }) => moment && step.edit === null).length;
    const overridden = outcomes.filter(
      ({ step, moment }) => moment && step.edit === null && step.how === 'override',
    ).length;
    const preview = { campaign, steps, kept, overridden, view, blindAt: blind?.step.after ?? null };
    if (blind || setUpRefused() || !proposal.edits.length) return { ...preview, ...unknown };

    const { head, context } = amending;
    const { table, progress } = amending.close();
    return {
      ...preview,
      differences: differencesOf(game, head.state, table.state),
      verdicts: verdictChanges(game, head, table),
      ...earningsOf(game, { before: context, after: campaign.source ? context : { ...context, progress } }),
    };
  }
}

function earningsOf(game: Game, squad: Changed<Context>): Pick<Consequences, 'challenges' | 'rewards'> {
  const now = rewardsOf(game, squad.after);
  return {
    challenges: game.challenges
      .map((challenge) => ({
        challenge,
        before: earnedPoints(challenge, squad.before.progress),
        after: earnedPoints(challenge, squad.after.progress),
      }))
      .filter(({ before, after }) => before !== after),
    rewards: rewardsOf(game, squad.before)
      .map((before, index) => ({ before, after: now[index] ?? before }))
      .filter(({ before, after }) => before.ticked !== after.ticked),
  };
}
