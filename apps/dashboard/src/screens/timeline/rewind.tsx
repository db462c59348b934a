import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { Caption, CommandButton } from '../../ui';

const RewindTo = graphql(`
  mutation RewindTo($campaignId: ID!, $to: Int!, $expectedVersion: Int!, $commandId: ID) {
    rewind(campaignId: $campaignId, to: $to, expectedVersion: $expectedVersion, commandId: $commandId) {
      id
    }
  }
`);

export function Rewind({ campaign: { id, version }, to }: { campaign: CampaignHead; to: number }): ReactNode {
  const t = useTranslations('timeline');
  const rewind = useCommand(RewindTo);
  return (
    <CommandButton
      icon="undo"
      command={rewind}
      onClick={() => rewind.send({ campaignId: id, to, expectedVersion: version })}
    >
      <Caption title={t('rewind')} detail={t('rewindHint')} />
    </CommandButton>
  );
}
