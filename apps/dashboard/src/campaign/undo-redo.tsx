import './campaign.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { Button, Caption } from '../look/button';
import { Problem } from '../look/loaded';
import { type CampaignHead, ChangedCampaign } from './campaign-head';

const Undo = graphql(
  `
    mutation Undo($campaignId: ID!, $moment: Int!, $commandId: ID) {
      undo(campaignId: $campaignId, moment: $moment, commandId: $commandId) {
        ...ChangedCampaign
      }
    }
  `,
  [ChangedCampaign],
);

const Redo = graphql(
  `
    mutation Redo($campaignId: ID!, $expectedVersion: Int!, $commandId: ID) {
      redo(campaignId: $campaignId, expectedVersion: $expectedVersion, commandId: $commandId) {
        ...ChangedCampaign
      }
    }
  `,
  [ChangedCampaign],
);

export function UndoRedo({ campaign: { id, version, head, redoable } }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const undo = useCommand(Undo);
  const redo = useCommand(Redo);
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
