import { boxRulesOf } from '@debrief/game';
import { shippedBox } from '../../model/box';
import { evolveBox } from '../../state/evolve-box';
import type { Mandalorian } from '../game-types';
import { decideEntry } from './entries';
import { fileShape, type BoxFile } from './file-shape';
import { loadFile } from './load-file';
import { pasteList } from './paste-list';
import { fileParts } from './save-file';
import { boxValues } from './values';

export const boxRules = boxRulesOf<Mandalorian, BoxFile>({
  game: 'mandalorian',
  initial: shippedBox,
  decide: decideEntry,
  evolve: evolveBox,
  own: ({ own = [] }) => own,
  values: boxValues,
  fileShape,
  fileParts,
  loadFile,
  pasteList,
});
