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

  /** The longest phrase wins, so "advanced mission 1" is not also "mission 1". A number counts only when it is all that is said. */
  find(texts: readonly string[]): string[] {
    const found = new Set<string>();
    for (const words of texts.map(wordsOf)) {
      for (let at = 0; at < words.length; at++) {
        for (let length = Math.min(this.longest, words.length - at); length > 0; length--) {
          const phrase = words.slice(at, at + length).join(' ');
          const ids = /^\d/.test(phrase) && length < words.length ? undefined : this.phrases.get(phrase);
          if (!ids) continue;
          for (const id of ids) found.add(id);
          at += length - 1;
          break;
        }
      }
    }
    return [...found];
  }

  /** The terms that a text names with all its words. */
  exactly(text: string): string[] {
    return [...(this.phrases.get(wordsOf(text).join(' ')) ?? [])];
  }
}
