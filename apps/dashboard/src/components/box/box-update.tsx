import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import type { VersionedCampaign } from '../../outbox/use-outbox';
import { CommandButton, Note } from '../../ui';
import { useAdopt } from './use-adopt';

export const BoxUpdateFields = graphql(`
  fragment BoxUpdateFields on Campaign {
    boxUpdate {
      changes
      obstacles
    }
  }
`);

interface BoxUpdateProps {
  campaign: VersionedCampaign & ResultOf<typeof BoxUpdateFields>;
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
