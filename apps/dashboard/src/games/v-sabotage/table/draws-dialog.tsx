import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { FormDialog, Loaded } from '../../../ui';
import { usePlay } from '../model/play';
import type { TableProps } from '../model/table-query';
import { blankDraft } from '../setup/draft';
import { DrawsField } from '../setup/draws-field';
import { usePreview } from '../setup/preview';

export function DrawsDialog({ campaign, onClose }: TableProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('vSabotage.draws');
  const play = usePlay(campaign);
  const answer = usePreview(blankDraft);
  const [chosen, setChosen] = useState<typeof campaign.board.digital>();
  return (
    <FormDialog
      title={t('action')}
      command={play}
      onClose={onClose}
      onSubmit={() => (chosen ? play.send({ chooseDraws: chosen }, onClose) : onClose())}
    >
      <Loaded answer={answer}>
        {({ preview }) => (
          <DrawsField preview={preview} chosen={chosen ?? campaign.board.digital} onChange={setChosen} />
        )}
      </Loaded>
    </FormDialog>
  );
}
