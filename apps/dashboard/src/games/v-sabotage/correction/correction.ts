import type { Schema } from '../../../graphql/graphql';
import type { Correcting } from '../../../table/correction-form';
import type { Board } from '../campaign/state';

export type Correction = Schema<'VSabotageCorrection'>;

export type FieldsProps = Correcting<Correction>;

export interface BoardProps {
  board: Board & { xpDecks: { id: string; name: string }[] };
}
