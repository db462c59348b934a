import type { PlayLogTerm } from '@debrief/game';
import type { InAllLanguages } from './raw-play';
import { wordsOf } from './text';

/** Finds a list of terms in what people wrote, whatever the language, the letter case and the punctuation. */
export class Vocabulary {
  private readonly phrases = new Map<string, Set<string>>();
  private longest = 0;

  constructor(terms: readonly PlayLogTerm[], inAllLanguages: InAllLanguages) {
    for (const { id, name, also } of terms) {
      for (const words of [...inAllLanguages(name), ...also].map(wordsOf)) {
        const phrase = words.join(' ');
        this.phrases.set(phrase, (this.phrases.get(phrase) ?? new Set()).add(id));
        this.longest = Math.max(this.longest, words.length);
      }
    }
  }

  find(texts: readonly string[]): string[] {
    return [...new Set(texts.flatMap((text) => this.phrasesIn(text).flatMap((ids) => [...(ids ?? [])])))];
  }

  /** Whether a text has words, and each is part of a term. */
  covers(text: string): boolean {
    const phrases = this.phrasesIn(text);
    return phrases.length > 0 && phrases.every(Boolean);
  }

  /** The terms that a text names with all its words. */
  exactly(text: string): string[] {
    return [...(this.phrases.get(wordsOf(text).join(' ')) ?? [])];
  }

  /**
   * The terms that each phrase of a text names, and undefined for each other word. The longest phrase wins, so "advanced
   * mission 1" is not also "mission 1". A number counts only when it is all that is said.
   */
  private phrasesIn(text: string): (ReadonlySet<string> | undefined)[] {
    const words = wordsOf(text);
    const found: (ReadonlySet<string> | undefined)[] = [];
    for (let at = 0; at < words.length;) {
      let length = Math.min(this.longest, words.length - at) + 1;
      let ids: ReadonlySet<string> | undefined;
      while (!ids && --length > 0) {
        const phrase = words.slice(at, at + length).join(' ');
        ids = /^\d/.test(phrase) && length < words.length ? undefined : this.phrases.get(phrase);
      }
      found.push(ids);
      at += Math.max(1, length);
    }
    return found;
  }
}
