import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { useLiveQuery } from '../graphql/use-live-query';
import { Button, Caption } from '../look/button';
import { Loaded } from '../look/loaded';
import { Fold } from '../look/screen';
import { FormSheet } from '../look/sheet';
import { InvitationFields, kindOf } from './invitation';

const Invitations = graphql(
  `
    query Invitations($squadId: ID!) {
      squad(id: $squadId) {
        id
        invitations {
          ...InvitationFields
        }
      }
    }
  `,
  [InvitationFields],
);

const RevokeInvitation = graphql(`
  mutation RevokeInvitation($squadId: ID!, $invitationId: ID!, $commandId: ID) {
    revokeInvitation(squadId: $squadId, invitationId: $invitationId, commandId: $commandId) {
      id
    }
  }
`);

export function OpenInvitations(): ReactNode {
  const t = useTranslations('invite');
  const format = useFormatter();
  const { squadId } = useMembership();
  const answer = useLiveQuery(Invitations, { squadId });
  const revoke = useCommand(RevokeInvitation);
  const [invitationId, setInvitationId] = useState<string>();
  const close = (): void => setInvitationId(undefined);

  return (
    <Loaded answer={answer}>
      {({ squad: { invitations } }) =>
        invitations.length > 0 && (
          <Fold title={t('open', { count: invitations.length })}>
            <ul className="rows">
              {invitations.map((invitation) => (
                <li key={invitation.id} className="row">
                  <Caption
                    title={t(`${kindOf(invitation)}.link`)}
                    detail={t('until', {
                      date: format.dateTime(new Date(invitation.expiresAt), {
                        dateStyle: 'medium',
                        timeStyle: 'short',
                      }),
                    })}
                  />
                  <Button tone="quiet" onClick={() => setInvitationId(invitation.id)}>
                    {t('revoke')}
                  </Button>
                </li>
              ))}
            </ul>
            {invitationId && (
              <FormSheet
                title={t('revokeTitle')}
                danger={t('revoke')}
                command={revoke}
                onClose={close}
                onSubmit={() => revoke.send({ squadId, invitationId }, close)}
              >
                <p>{t('revokeWarning')}</p>
              </FormSheet>
            )}
          </Fold>
        )
      }
    </Loaded>
  );
}
