import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { VersionedCampaign } from '../../outbox/use-outbox';
import { CommandButton, Note } from '../../ui';
import { useAdopt } from './use-adopt';

interface BoxUpdateProps {
  campaign: VersionedCampaign & { boxUpdate: Record<'changes' | 'obstacles', string[]> | null };
  /** Leaves out what the game cannot take, which may stay so to its end. */
  brief?: boolean;
}

/** Offers a running game what the squad has changed in its box. */
export function BoxUpdate({ campaign, brief }: BoxUpdateProps): ReactNode {
  const t = useTranslations('box.update');
  const format = useFormatter();
  const { adopt, ...adoption } = useAdopt(campaign);
  const { changes = [], obstacles = [] } = campaign.boxUpdate ?? {};
  return (
    <>
      {changes.length > 0 && (
        <section className="stack" aria-label={t('changed')}>
          <Note>{t('changes', { changes: format.list(changes) })}</Note>
          <CommandButton icon="box" command={adoption} onClick={adopt}>
            {t('adopt')}
          </CommandButton>
        </section>
      )}
      {!brief && obstacles.map((obstacle) => <Note key={obstacle}>{obstacle}</Note>)}
    </>
  );
}
