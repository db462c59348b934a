import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Loaded } from '../../../look/loaded';
import { FormSheet } from '../../../look/sheet';
import { usePlay } from '../campaign/play';
import { blankDraft } from '../setup/draft';
import { DrawsField } from '../setup/draws-field';
import { usePreview } from '../setup/preview';
import type { TableProps } from './table';

export function DrawsSheet({ campaign, onClose }: TableProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('vSabotage.draws');
  const play = usePlay(campaign);
  const answer = usePreview(blankDraft);
  const [chosen, setChosen] = useState<typeof campaign.board.digital>();
  return (
    <FormSheet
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
    </FormSheet>
  );
}
