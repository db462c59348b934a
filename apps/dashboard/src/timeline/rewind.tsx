import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { CampaignHead } from '../campaign/campaign-head';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { Caption } from '../look/button';
import { CommandButton } from '../look/loaded';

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
