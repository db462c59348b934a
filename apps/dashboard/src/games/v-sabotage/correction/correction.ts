import type { Schema } from '../../../graphql/graphql';

export type Correction = Schema<'VSabotageCorrection'>;

export interface FieldsProps {
  /** The values as logged, under those that players changed. */
  values: Correction;
  change: (changes: Correction) => void;
}
