import './campaign.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../graphql/graphql';
import { Button, Caption } from '../look/button';
import { Problem } from '../look/loaded';
import { type CampaignHead, ChangedCampaign } from './campaign-head';
import { useCampaignCommand } from './use-campaign-command';

const Undo = graphql(
  `
    mutation Undo($campaignId: ID!, $moment: Int!, $commandId: ID) {
      campaign: undo(campaignId: $campaignId, moment: $moment, commandId: $commandId) {
        ...ChangedCampaign
      }
    }
  `,
  [ChangedCampaign],
);

const Redo = graphql(
  `
    mutation Redo($campaignId: ID!, $expectedVersion: Int!, $commandId: ID) {
      campaign: redo(campaignId: $campaignId, expectedVersion: $expectedVersion, commandId: $commandId) {
        ...ChangedCampaign
      }
    }
  `,
  [ChangedCampaign],
);

export function UndoRedo({ campaign: { id, version, head, redoable } }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const undo = useCampaignCommand(Undo, { id, version });
  const redo = useCampaignCommand(Redo, { id, version });
  const pending = undo.pending || redo.pending;

  return (
    <>
      <Problem error={undo.error ?? redo.error} />
      <div className="undo-redo pair">
        {head.parent !== null && (
          <Button icon="undo" disabled={pending} onClick={() => undo.send({ campaignId: id, moment: head.number })}>
            <Caption title={t('undo')} detail={head.summary} />
          </Button>
        )}
        {redoable && (
          <Button
            icon="redo"
            disabled={pending}
            onClick={() => redo.send({ campaignId: id, expectedVersion: version })}
          >
            <Caption title={t('redo')} detail={redoable.summary} />
          </Button>
        )}
      </div>
    </>
  );
}
