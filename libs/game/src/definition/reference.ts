import type { Language, Message } from '../message';
import type { Challenge } from './challenge';

/** Where a passage comes from: the rulebook, summaries of the base game, our own reading, or a guess. */
export const ruleBases = ['book', 'base', 'ruling', 'assumed'] as const;
export type RuleBasis = (typeof ruleBases)[number];

type Entry = { readonly title: string } & Readonly<Partial<Record<RuleBasis, string>>>;

interface Edition {
  readonly chapters: Readonly<Record<string, { title: string; rules: Readonly<Record<string, Entry>> }>>;
  /** By challenge id. A challenge's title and text come from its sheet. */
  readonly challengeRulings: Readonly<Partial<Record<string, string>>>;
}

/** A game's rules in a few plain words, by the ids that refusals carry. */
export type Reference = Readonly<Record<Language, Edition>>;

interface ExplainedRule {
  readonly id: string;
  readonly title: Message | string;
  readonly chapter: Message | string;
  readonly isChallenge: boolean;
  readonly passages: readonly { readonly basis: RuleBasis; readonly text: Message | string }[];
}

export function explainRules(
  { chapters, challengeRulings }: Edition,
  challenges: readonly Challenge[],
): ExplainedRule[] {
  const rules = Object.values(chapters).flatMap(({ title: chapter, rules }) =>
    Object.entries(rules).map(([id, entry]) => ({
      id,
      title: entry.title,
      chapter,
      isChallenge: false,
      passages: passagesOf(entry),
    })),
  );
  const sheet = challenges.map(({ id, title, category, text }) => ({
    id,
    title,
    chapter: category,
    isChallenge: true,
    passages: passagesOf({ book: text, ruling: challengeRulings[id] }),
  }));
  return [...rules, ...sheet];
}

function passagesOf(texts: Partial<Record<RuleBasis, Message | string>>): ExplainedRule['passages'] {
  return ruleBases.flatMap((basis) => {
    const text = texts[basis];
    return text === undefined ? [] : [{ basis, text }];
  });
}
