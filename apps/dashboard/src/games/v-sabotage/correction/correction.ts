import type { Schema } from '../../../graphql/graphql';
import type { Board } from '../campaign/state';

export type Correction = Schema<'VSabotageCorrection'>;

export interface FieldsProps {
  /** The values as logged, under those that players changed. */
  values: Correction;
  change: (changes: Correction) => void;
}

export interface BoardProps {
  board: Board & { xpDecks: { id: string; name: string }[] };
}
