import type { GameId, GameTypes } from '../rules/game-types';
import type { Steps } from '../rules/steps';
import type { BoxValue } from './changes';
import { readBoxFile, writeBoxFile } from './file';
import { inOneGo, type BoxDraft, type EntryRules } from './in-one-go';
import type { OwnComponent } from './own';
import type { Shape } from './shape';

interface BoxContents<T extends GameTypes> extends EntryRules<T> {
  readonly initial: T['box'];
  /** What the squad has added. */
  own(box: T['box']): readonly OwnComponent[];
  /** Every value, in words. A preview compares them. */
  values(box: T['box']): Iterable<BoxValue>;
}

export interface BoxRules<T extends GameTypes> extends BoxContents<T> {
  /** The JSON Schema of its box file. */
  readonly fileSchema: object;
  /** The text of a box file. `source` says whose it is. */
  save(box: T['box'], source: string): string;
}

interface ListsAndFiles<T extends GameTypes, File> {
  readonly game: GameId;
  readonly fileShape: Shape<File>;
  fileParts(box: T['box']): object;
  loadFile(draft: BoxDraft<T>, file: File): Steps<T['boxEvent']>;
  pasteList(draft: BoxDraft<T>, list: NonNullable<T['boxEntry']['list']>): Steps<T['boxEvent']>;
}

/** Makes a box that takes pasted lists and box files, from rules that `decide` one entry at a time. */
export function boxRulesOf<T extends GameTypes, File extends { readonly source: string }>(
  rules: BoxContents<T> & ListsAndFiles<T, File>,
): BoxRules<T> {
  return {
    ...rules,
    decide(box, entry) {
      const { list, file: text } = entry;
      if (list) return inOneGo(rules, box, (draft) => rules.pasteList(draft, list));
      if (text == null) return rules.decide(box, entry);
      const read = readBoxFile(rules.game, rules.fileShape, text);
      return 'file' in read ? inOneGo(rules, box, (draft) => rules.loadFile(draft, read.file), read.file.source) : read;
    },
    fileSchema: rules.fileShape.schema,
    save: (box, source) => writeBoxFile(rules.game, source, rules.fileParts(box)),
  };
}
