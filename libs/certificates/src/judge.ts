import {
  auditsOf,
  earnedPoints,
  initialFoldedState,
  isEarned,
  replaceAudits,
  rewardsOf,
  verdictCounts,
  withdrawnRewards,
  type Audit,
  type FoldedState,
  type Game,
  type Message,
  type OwnComponent,
  type PausableWork,
} from '@debrief/game';
import { digest } from '@debrief/timeline';
import { InvalidCertificate, type Statement, type Subject } from './certificate';
import { finishedSpans } from './finished-game';
import { openPartOf, type Grounds } from './issue';
import { say } from './locales/say';
import { isWithheld, replay, type Replayed, type Step } from './replay';

/** One campaign behind a feat. */
export interface JudgedLine extends Replayed {
  readonly campaign: string;
  /** The terrains or missions that the feat is about. */
  readonly spans: readonly number[];
  readonly audits: readonly Audit[];
  /** The unjudged steps that the feat rests on. */
  readonly doubts: readonly Step[];
}

export interface Judgement {
  readonly game: Game;
  readonly subject: Subject;
  readonly title: Message;
  /** What the squad added to its box. A text names these only by their ids. */
  readonly own: readonly OwnComponent[];
  readonly lines: readonly JudgedLine[];
  /** As the replay reached them. */
  readonly audits: readonly Audit[];
  readonly moments: Readonly<Record<'all' | 'judged' | 'secret' | 'earlierRules', number>>;
}

type Claim = Pick<Statement, 'subject' | 'verdicts' | 'provenOnly' | 'rewards' | 'boxes' | 'edition'>;

/** Judges a feat from its squad's own log, knowing no more of it than a certificate would tell. */
export function* judgeGrounds(game: Game, grounds: Grounds): PausableWork<Judgement> {
  const { lines, boxes } = yield* openPartOf(game, grounds);
  const replays = new Map<string, Replayed>();
  for (const [campaign, line] of lines) replays.set(campaign, yield* replay(game, line, boxes));
  return judge(game, { ...grounds, boxes }, replays);
}

/** Reaches each verdict again. Throws `InvalidCertificate` unless they are as claimed, and earn the subject. */
export function judge(game: Game, claim: Claim, replays: ReadonlyMap<string, Replayed>): Judgement {
  const { subject } = claim;
  const squad = { box: claim.boxes[claim.edition] ?? game.box.initial, progress: {}, rewards: claim.rewards };
  const reached = claim.verdicts.map(({ campaign, span, challenge, box, verdict }) => {
    const folded = replays.get(campaign)?.folded;
    const audit =
      folded && auditsOf(game, folded, span).find((each) => each.challenge === challenge && each.box === box);
    if (audit?.verdict !== verdict || !verdictCounts(verdict, claim.provenOnly))
      throw new InvalidCertificate(
        say('invalid.verdict', { challenge: game.challenges.find(({ id }) => id === challenge)?.title ?? '?' }),
        `It calls ${challenge} ${verdict}, but the replay finds it ${audit?.verdict ?? 'not earned'}.`,
      );
    const caveats = [...audit.caveats, ...withdrawnRewards(game, squad, audit.rewardsUsed)];
    return { campaign, audit: { ...audit, caveats } };
  });

  const lines = [...replays].map(([campaign, replayed]): JudgedLine => {
    const audits = reached.flatMap((each) => (each.campaign === campaign ? each.audit : []));
    const isSubject = subject.kind === 'game' && subject.campaign === campaign;
    const finished = isSubject ? finishedSpans(game, replayed.folded, subject.span) : [];
    const spans = [...new Set([...finished, ...audits.flatMap(spansBehind)])].sort((a, b) => a - b);
    const steps = withSpansChanged(game, replayed.steps, spans);
    const isWhole = isSubject && subject.span === null;
    const doubts = isWhole ? steps.filter(({ unjudged }) => unjudged) : doubtsOf(game, steps, spans);
    return { ...replayed, steps, campaign, audits, spans, doubts };
  });
  const audits = reached.map(({ audit }) => audit);
  const title =
    subject.kind === 'game' ? gameTitleOf(game, subject, lines) : earnedTitleOf(game, subject, squad.box, audits);
  const steps = lines.flatMap((line) => line.steps);
  const count = (why: Step['unjudged']): number => steps.filter(({ unjudged }) => unjudged === why).length;
  const judged = steps.filter(
    ({ moment, unjudged }) => !unjudged && (moment.action ?? isWithheld(game, moment)),
  ).length;
  const moments = { all: steps.length, judged, secret: count('secret'), earlierRules: count('other-rules') };
  return { game, subject, title, own: game.box.own(squad.box), lines, audits, moments };
}

export function spansBehind({ span, conditions }: Audit): number[] {
  return [span, ...conditions.flatMap(({ spans }) => spans ?? [])];
}

/** An unjudged step may name one span and change another, so it also belongs to each span whose outcome it changes. */
function withSpansChanged(game: Game, steps: readonly Step[], spans: readonly number[]): Step[] {
  const outcomeOf = (folded: FoldedState, span: number): string =>
    digest(game.span(folded.state, span), game.statistics.factsOf(folded.state, span), auditsOf(game, folded, span));
  return steps.map((step, index) => {
    if (!step.unjudged) return step;
    const before = steps[index - 1] ?? initialFoldedState(game);
    const changed = spans.filter(
      (span) => !step.spans.includes(span) && outcomeOf(before, span) !== outcomeOf(step, span),
    );
    return { ...step, spans: [...step.spans, ...changed] };
  });
}

/**
 * The unjudged steps that the outcome of some spans rests on. A condition such as “never” rests on every step of its
 * span. Each game of a series starts afresh, while any other span depends on all that was played before its end.
 */
export function doubtsOf(game: Game, steps: readonly Step[], spans: readonly number[]): Step[] {
  const isWithin = (step: Step): boolean => step.spans.some((span) => spans.includes(span));
  const behind = game.history.series ? steps.filter(isWithin) : steps.slice(0, steps.findLastIndex(isWithin) + 1);
  return behind.filter(({ unjudged }) => unjudged);
}

function gameTitleOf(
  game: Game,
  { campaign, span }: Subject & { kind: 'game' },
  lines: readonly JudgedLine[],
): Message {
  const folded = lines.find((line) => line.campaign === campaign)?.folded;
  if (!folded || !finishedSpans(game, folded, span).length) throw new InvalidCertificate(say('invalid.unfinished'));
  return (span === null ? undefined : game.span(folded.state, span)?.name) ?? game.title(folded.state);
}

/** The name of the challenge or the medal, if the audits earn it. */
function earnedTitleOf(
  game: Game,
  subject: Exclude<Subject, { kind: 'game' }>,
  box: object,
  audits: readonly Audit[],
): Message {
  const progress = replaceAudits({}, [], audits);
  if (subject.kind === 'medal') {
    const medal = rewardsOf(game, { box, progress }).find(({ rank }) => rank === subject.rank);
    if (medal?.earned) return medal.name;
    throw new InvalidCertificate(say('invalid.medal'));
  }
  const challenge = game.challenges.find(({ id }) => id === subject.challenge);
  const earned =
    challenge &&
    (subject.box === null ? earnedPoints(challenge, progress) > 0 : isEarned(progress, challenge.id, subject.box));
  if (earned) return challenge.title;
  throw new InvalidCertificate(say('invalid.challenge'));
}
