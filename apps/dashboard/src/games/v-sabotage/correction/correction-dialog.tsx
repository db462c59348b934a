import type { ReactNode } from 'react';
import { CorrectionForm } from '../../../components/table/correction-form';
import type { Trooper } from '../model/state';
import type { BoardProps } from './correction';
import { HoldingsFields, PlainFields } from './sheet-fields';
import { subjectsOf } from './subjects';
import { useSlipQuestion } from './use-slip-question';

interface CorrectionDialogProps extends BoardProps {
  /** Whose sheet it opens on. */
  trooper: Trooper | undefined;
  onClose: () => void;
}

export function CorrectionDialog({ board, trooper, onClose }: CorrectionDialogProps): ReactNode {
  const questionOn = useSlipQuestion(board);
  return (
    <CorrectionForm questionOn={questionOn} subjects={subjectsOf(board)} first={trooper?.commando.id} onClose={onClose}>
      {(fields, subject) => {
        const holder = board.troopers.find(({ commando }) => commando.id === subject);
        return (
          <>
            <PlainFields {...fields} />
            {holder && <HoldingsFields board={board} trooper={holder} {...fields} />}
          </>
        );
      }}
    </CorrectionForm>
  );
}
