import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { isTextList } from '../../data/type-guards';
import { isSite } from '../../device/site';
import { stored, useStored } from '../../device/stored';
import { Button, ErrorNote, FormDialog, Section } from '../../ui';
import { type InvitationLink, LinkFields } from './invitation';
import { LinkDialog } from './link-dialog';

const Recovery = graphql(`
  query Recovery {
    me {
      hasRecoveryLink
      squad {
        example
      }
    }
  }
`);

const CreateRecoveryLink = graphql(
  `
    mutation CreateRecoveryLink($squadId: ID!, $commandId: ID) {
      link: createRecoveryLink(squadId: $squadId, commandId: $commandId) {
        ...LinkFields
      }
    }
  `,
  [LinkFields],
);

/** The squads in which the offer was put off on this device. */
const declined = stored('recoveryDeclined', isTextList, []);

/** For an owner who has none. On the site a backup does this job. */
export function RecoveryOffer(): ReactNode {
  const { squadId, isOwner, movedTo } = useMembership();
  const isDeclined = useStored(declined).includes(squadId);
  if (isSite || !isOwner || isDeclined || movedTo !== null) return null;
  return <RecoveryLink onDecline={() => declined.update((all) => [...all, squadId])} />;
}

/** With `onDecline` it is an offer, which goes once there is a link. */
export function RecoveryLink({ onDecline }: { onDecline?: () => void }): ReactNode {
  const t = useTranslations('invite.recovery');
  const { squadId } = useMembership();
  const me = useLiveQuery(Recovery, {}).data?.me;
  const create = useCommand(CreateRecoveryLink);
  const [dialog, setDialog] = useState<'replace' | { link: InvitationLink }>();
  const [make, close] = [() => create.send({ squadId }, setDialog), () => setDialog(undefined)];
  const exists = me?.hasRecoveryLink;

  return (
    <>
      {me && !(onDecline && (exists || me.squad.example)) && (
        <Section title={t('title')}>
          <p className="hint">{t(exists ? 'exists' : 'offer')}</p>
          <div className="pair">
            <Button waiting={create.pending} onClick={exists ? () => setDialog('replace') : make}>
              {t(exists ? 'replace' : 'create')}
            </Button>
            {onDecline && (
              <Button tone="quiet" onClick={onDecline}>
                {t('later')}
              </Button>
            )}
          </div>
          {!dialog && <ErrorNote error={create.error} />}
        </Section>
      )}
      {dialog === 'replace' ? (
        <FormDialog title={t('replace')} danger={t('replace')} command={create} onClose={close} onSubmit={make}>
          <p>{t('replaceWarning')}</p>
        </FormDialog>
      ) : (
        dialog && <LinkDialog link={dialog.link} onClose={close} />
      )}
    </>
  );
}
