import type { ReactNode } from 'react';
import { CorrectionForm } from '../../../table/correction-form';
import type { Trooper } from '../campaign/state';
import type { BoardProps } from './correction';
import { HoldingsFields } from './holdings-fields';
import { PlainFields } from './plain-fields';
import { subjectsOf } from './subjects';
import { useSlipQuestion } from './use-slip-question';

interface CorrectionSheetProps extends BoardProps {
  /** Whose sheet it opens on. */
  trooper: Trooper | undefined;
  onClose: () => void;
}

export function CorrectionSheet({ board, trooper, onClose }: CorrectionSheetProps): ReactNode {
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
