import type { Schema } from '../../../api/graphql';
import type { CorrectionFieldsProps } from '../../../components/table/correction-form';
import type { Board } from '../model/state';

export type Correction = Schema<'VSabotageCorrection'>;

export type FieldsProps = CorrectionFieldsProps<Correction>;

export interface BoardProps {
  board: Board & { xpDecks: { id: string; name: string }[] };
}
