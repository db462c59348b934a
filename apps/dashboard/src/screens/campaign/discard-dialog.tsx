import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { MedalDifferenceFields, MedalNotes, MedalTicks, PointsChange } from '../../components/moments/progress-changes';
import { BeforeAndAfter } from '../../components/moments/differences';
import { Caption, FormDialog, Loaded, Section } from '../../ui';

const Preview = graphql(
  `
    query PreviewDiscard($campaignId: ID!, $discarded: Boolean!) {
      previewDiscard(campaignId: $campaignId, discarded: $discarded) {
        challenges {
          challenge {
            id
            title
          }
          before
          after
        }
        medals {
          ...MedalDifferenceFields
        }
      }
    }
  `,
  [MedalDifferenceFields],
);

const Discard = graphql(`
  mutation DiscardCampaign($campaignId: ID!, $discarded: Boolean!, $commandId: ID) {
    discardCampaign(campaignId: $campaignId, discarded: $discarded, commandId: $commandId) {
      id
    }
  }
`);

interface DiscardDialogProps {
  campaignId: string;
  /** False to restore the game. */
  discarded: boolean;
  onClose: () => void;
}

export function DiscardDialog({ onClose, ...variables }: DiscardDialogProps): ReactNode {
  const t = useTranslations('campaign');
  const preview = useLiveQuery(Preview, variables);
  const discard = useCommand(Discard);
  const { discarded } = variables;
  return (
    <FormDialog
      title={t(discarded ? 'discard.title' : 'discard.restoreTitle')}
      submit={t(discarded ? 'discard.button' : 'restore')}
      command={{ ...discard, pending: discard.pending || !preview.data }}
      onClose={onClose}
      onSubmit={() => discard.send(variables, onClose)}
    >
      <p>{t(discarded ? 'discard.text' : 'discard.restoreText')}</p>
      <Loaded answer={preview}>{({ previewDiscard }) => <Changes {...previewDiscard} />}</Loaded>
    </FormDialog>
  );
}

function Changes({ challenges, medals }: ResultOf<typeof Preview>['previewDiscard']): ReactNode {
  const t = useTranslations();
  if (challenges.length === 0) return <p className="hint">{t('campaign.discard.noPoints')}</p>;
  return (
    <>
      <MedalNotes medals={medals} />
      <Section title={t('frame.challenges')}>
        <ul className="rows">
          {challenges.map(({ challenge, before, after }) => (
            <li key={challenge.id} className="row">
              <Caption title={challenge.title} />
              <BeforeAndAfter before={before} after={after} />
            </li>
          ))}
        </ul>
        <PointsChange challenges={challenges} />
      </Section>
      <MedalTicks medals={medals} />
    </>
  );
}
