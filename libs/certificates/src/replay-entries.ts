import { isPaperSheet, WHOLE_CAMPAIGN, wordsFor, type ComparedPiece, type Game, type Message } from '@debrief/game';
import type { PublicMoment } from './certificate';
import type { JudgedLine } from './judge';
import { say } from './locales/say';
import { isWithheld, type Step } from './replay';

/** Puts a message into the reader's language. */
export type Words = (text: Message | string) => string;

/** What a reader is told of the people behind a moment. */
export interface Attribution {
  nameOf(member: string): string | null;
  /** A note on an override is free text, which may name anyone. */
  noteOf(note: string, writtenAt: string): string | null;
}

export interface ReplayEntry {
  readonly number: number;
  readonly summary: string;
  readonly details: readonly string[];
  readonly by: string | null;
  /** Why the rules did not confirm it. */
  readonly unjudged: string | null;
  /** What lies on the table after it. */
  readonly pieces: readonly ReplayPiece[];
}

export interface ReplayPiece {
  readonly name: string;
  readonly standing: string;
  readonly aspects: readonly { readonly label: string; readonly value: string; readonly changed: boolean }[];
}

export const ENTRIES_A_PAGE = 20;

/** The steps of a campaign that belong to the feat. A paper sheet's ticks are no game, and name other challenges. */
export function stepsShown({ steps, spans, audits, folded }: JudgedLine): Step[] {
  if (isPaperSheet(folded.state)) return [];
  const evidence = new Set(audits.flatMap((audit) => audit.evidence));
  return steps.filter((step) => evidence.has(step.moment.number) || step.spans.some((span) => spans.includes(span)));
}

export function summaryOf(game: Game, line: JudgedLine, step: Step, attribution: Attribution): Message {
  return describe(game, line, step, attribution).summary;
}

/** One page of a campaign's replay, from 0. */
export function entriesOf(
  game: Game,
  line: JudgedLine,
  page: number,
  attribution: Attribution,
  words: Words,
): ReplayEntry[] {
  const [shown, start] = [stepsShown(line), Math.max(0, page) * ENTRIES_A_PAGE];
  const piecesAt = (step: Step | undefined): ComparedPiece[] =>
    (step ? game.history.pieces(step.state) : []).filter(({ id, span = id }) =>
      typeof span === 'number' ? line.spans.includes(span) : true,
    );
  let before = piecesAt(shown[start - 1]);
  return shown.slice(start, start + ENTRIES_A_PAGE).map((step) => {
    const { moment, unjudged } = step;
    const { summary, details } = describe(game, line, step, attribution);
    const [former, pieces] = [before, piecesAt(step)];
    before = pieces;
    return {
      number: moment.number,
      summary: words(summary),
      details: details.map(words).filter((detail, index) => index > 0 || detail !== words(summary)),
      by: attribution.nameOf(moment.by),
      unjudged: unjudged && words(say(`feat.unjudged.${unjudged}`)),
      pieces: pieces.map((piece) => pieceOf(piece, former, words)),
    };
  });
}

function describe(game: Game, line: JudgedLine, step: Step, attribution: Attribution): ReturnType<Game['describe']> {
  const { moment, state } = step;
  if (!moment.action && !isWithheld(game, moment)) return { summary: say('feat.amended'), details: [] };
  return game.describe(withNotes(eventsShown(game, line, step), moment.at, attribution), state, { member: '' });
}

/** The moment that begins a terrain also ends the one before, which may be no part of the feat. */
function eventsShown(
  game: Game,
  { spans }: JudgedLine,
  { moment: { events }, unjudged }: Step,
): PublicMoment['events'] {
  if (unjudged || !events.some((event) => spans.includes(game.spanOf(event)))) return events;
  return events.filter((event) => [...spans, WHOLE_CAMPAIGN].includes(game.spanOf(event)));
}

function withNotes(events: PublicMoment['events'], at: string, attribution: Attribution): PublicMoment['events'] {
  return events.map((event) =>
    'note' in event && typeof event.note === 'string' ? { ...event, note: attribution.noteOf(event.note, at) } : event,
  );
}

/** An aspect that is none, no or zero is left out, unless it has just become so. */
function pieceOf({ id, name, standing, aspects }: ComparedPiece, former: ComparedPiece[], words: Words): ReplayPiece {
  const before = former.find((piece) => piece.id === id)?.aspects;
  return {
    name: words(name),
    standing: words(standing),
    aspects: aspects.flatMap(([label, held], index) => {
      const [value, was] = [words(wordsFor(held)), before?.[index]];
      const changed = !!was && words(wordsFor(was[1])) !== value;
      return changed || (Array.isArray(held) ? held.length : held) ? { label: words(label), value, changed } : [];
    }),
  };
}
