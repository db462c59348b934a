import {
  earnedPoints,
  replaceAudits,
  type Audit,
  type Challenge,
  type ConditionResult,
  type Game,
  type Message,
  type Score,
} from '@debrief/game';
import { doubtsOf, spansBehind, type JudgedLine, type Judgement } from './judge';
import { say } from './locales/say';
import type { Step } from './replay';
import { entriesOf, stepsShown, summaryOf, type Attribution, type ReplayEntry, type Words } from './replay-entries';

/** What a reader is told of the squad. */
export interface Credits extends Attribution {
  readonly squad: string | null;
  readonly people: readonly string[];
}

/** A challenge, a medal or a finished game, in words. A public link and a checked certificate both show just this. */
export interface Feat {
  readonly game: string;
  readonly title: string;
  /** What the challenge asks. */
  readonly text: string | null;
  readonly squad: string | null;
  readonly people: readonly string[];
  readonly headline: string;
  /** The verdict or the result, in a word or two. */
  readonly outcome: string;
  /** That it rests on entries which the rules did not confirm. Whatever shows the feat says this first. */
  readonly warning: string | null;
  /** How each terrain or mission of a finished game ended. */
  readonly results: readonly FeatResult[];
  readonly verdicts: readonly FeatVerdict[];
  readonly replays: readonly { readonly name: string; readonly length: number }[];
  /** How many of the entries the rules confirm. */
  readonly checked: string | null;
}

export interface FeatResult {
  readonly name: string;
  readonly result: string;
  readonly caveats: readonly string[];
}

export interface FeatVerdict {
  readonly title: string;
  readonly spanName: string;
  readonly verdict: 'proven' | 'attested';
  /** The verdict, in a word or two. */
  readonly label: string;
  readonly reason: string;
  readonly conditions: readonly FeatCondition[];
  readonly caveats: readonly string[];
  readonly evidence: readonly FeatEvidence[];
}

export interface FeatCondition {
  readonly text: string;
  readonly finding: ConditionResult['finding'];
  readonly score: Score | null;
}

/** `replay` and `index` say where the entry is, each from 0. */
export interface FeatEvidence {
  readonly number: number;
  readonly summary: string;
  readonly replay: number;
  readonly index: number;
}

const NUMBERS_NAMED = 8;

export function featOf(judgement: Judgement, credits: Credits, words: Words): Feat {
  const { game, subject, lines, audits } = judgement;
  const { squad, people } = credits;
  const challenge = game.challenges.find(({ id }) => subject.kind === 'challenge' && id === subject.challenge);
  const title = words(
    subject.kind === 'challenge' ? boxTitleOf(game, subject.challenge, subject.box) : judgement.title,
  );
  const played = playedLines(judgement);
  const results = lines.flatMap((line) =>
    subject.kind === 'game' && subject.campaign === line.campaign ? resultsOf(game, line, subject.span, words) : [],
  );
  const warning = warningOf(judgement);
  const steps = lines.flatMap(stepsShown);
  const confirmed = steps.filter(({ unjudged }) => !unjudged).length;
  return {
    game: words(game.name),
    title,
    text: challenge ? words(challenge.text) : null,
    squad,
    people,
    headline: words(
      say('feat.headline', {
        squad: squad ?? say('feat.a-squad'),
        kind: subject.kind,
        title: judgement.title,
        game: game.name,
      }),
    ),
    outcome: results.at(-1)?.result ?? words(outcomeOf(audits, challenge)),
    warning: warning && words(warning),
    results,
    verdicts: lines.flatMap((line) =>
      line.audits.map((audit) => verdictOf(game, line, played.indexOf(line), audit, credits, words)),
    ),
    replays: played.map((line) => ({ name: words(nameOf(game, line)), length: stepsShown(line).length })),
    checked: steps.length ? words(say('feat.confirmed', { count: confirmed, all: steps.length })) : null,
  };
}

/** A page of one of the feat's `replays`. Empty past the end. */
export function replayPageOf(
  judgement: Judgement,
  { replay, page }: { readonly replay: number; readonly page: number },
  credits: Credits,
  words: Words,
): ReplayEntry[] {
  const line = playedLines(judgement)[replay];
  return line ? entriesOf(judgement.game, line, page, credits, words) : [];
}

/** Null if the rules confirmed every moment that the feat rests on. */
function warningOf({ game, lines }: Judgement): Message | null {
  const doubtful = lines.filter(({ doubts }) => doubts.length);
  const places = doubtful.map((line) => say('feat.place', { ...numbersOf(line.doubts), name: nameOf(game, line) }));
  const reasons = [...new Set(doubtful.flatMap(({ doubts }) => doubts.map(({ unjudged }) => unjudged)))];
  const why = reasons.length > 1 ? 'both' : reasons[0] === 'secret' ? 'secret' : 'rules';
  return places.length ? say('feat.warning', { places, why }) : null;
}

/** A challenge that is earned one box at a time says how many, so that one box does not pass for all. */
function outcomeOf(audits: readonly Audit[], challenge: Challenge | undefined): Message {
  const proven = audits.filter(({ verdict }) => verdict === 'proven').length;
  const verdict = say(proven === audits.length ? 'feat.proven' : proven ? 'feat.partly-proven' : 'feat.attested');
  if (!challenge?.grid) return verdict;
  const count = earnedPoints(challenge, replaceAudits({}, [], audits));
  return say('feat.boxes', { verdict, count, all: challenge.grid.boxes.length });
}

function playedLines({ lines }: Judgement): JudgedLine[] {
  return lines.filter((line) => stepsShown(line).length);
}

function nameOf(game: Game, { spans, folded: { state } }: JudgedLine): Message {
  return say('feat.names', { names: spans.flatMap((span) => game.span(state, span)?.name ?? []) });
}

function numbersOf(steps: readonly Step[]): NonNullable<Message['params']> {
  const named = steps.slice(0, NUMBERS_NAMED).map(({ moment }) => String(moment.number));
  const more = steps.length - named.length;
  return { count: steps.length, numbers: more ? [...named, say('feat.more', { count: more })] : named };
}

function boxTitleOf(game: Game, id: string, box: string | null): Message | string {
  const challenge = game.challenges.find((each) => each.id === id);
  const label = challenge?.grid?.boxes.find((each) => each.id === box)?.label;
  const title = challenge?.title ?? id;
  return label === undefined ? title : say('feat.box', { title, label });
}

function resultsOf(
  game: Game,
  { spans, folded: { state } }: JudgedLine,
  own: number | null,
  words: Words,
): FeatResult[] {
  const pieces = game.history.pieces(state);
  return (own === null ? spans : [own]).flatMap((number) => {
    const [span, piece] = [game.span(state, number), pieces.find(({ id, span = id }) => span === number)];
    if (!span || !piece) return [];
    const caveats = [...span.caveats, ...(span.imported ? [say('feat.imported')] : [])];
    return { name: words(span.name), result: words(piece.standing), caveats: caveats.map(words) };
  });
}

function verdictOf(
  game: Game,
  line: JudgedLine,
  replay: number,
  audit: Audit,
  credits: Credits,
  words: Words,
): FeatVerdict {
  const doubts = doubtsOf(game, line.steps, spansBehind(audit));
  const verdict = audit.verdict === 'proven' ? 'proven' : 'attested';
  return {
    title: words(boxTitleOf(game, audit.challenge, audit.box)),
    spanName: words(audit.spanName),
    verdict,
    label: words(say(`feat.${verdict}`)),
    reason: words(say(`feat.reason.${verdict}`)),
    conditions: audit.conditions.map(({ text, finding, score = null }) => ({ text: words(text), finding, score })),
    caveats: [...(doubts.length ? [say('feat.rests-on', numbersOf(doubts))] : []), ...audit.caveats].map(words),
    evidence: stepsShown(line).flatMap((step, index) => {
      const { number } = step.moment;
      if (!audit.evidence.includes(number)) return [];
      return { number, summary: words(summaryOf(game, line, step, credits)), replay, index };
    }),
  };
}
