import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Tags } from '../../../ui';
import { Troopers } from '../board/troopers';
import { XpCards } from '../medals/xp-cards';
import type { Board } from '../model/state';

export function Team({ board }: { board: Board }): ReactNode {
  const t = useTranslations('vSabotage.campaign');
  const imported = useTranslations('transfer.imported');
  const format = useFormatter();
  const { fallen, medalCards, setup } = board;
  return (
    <>
      <Troopers board={board} />
      {setup.commandos.length === 0 && <p className="hint">{imported('noTeam')}</p>}
      {fallen.length > 0 && (
        <p className="hint">{t('fallen', { names: format.list(fallen.map(({ name }) => name)) })}</p>
      )}
      <Tags items={setup.labels} />
      {medalCards.length > 0 && (
        <>
          <p className="hint">{t('medalCards')}</p>
          <XpCards cards={medalCards} />
        </>
      )}
    </>
  );
}
