import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { InvitationFields, kindOf } from '../../components/invitations/invitation';
import { Button, Caption, Collapsible, FormDialog, Loaded } from '../../ui';

const Invitations = graphql(
  `
    query Invitations($squadId: ID!) {
      squad(id: $squadId) {
        members {
          id
          name
        }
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
  const names = useTranslations('members');
  const { squadId, memberId } = useMembership();
  const answer = useLiveQuery(Invitations, { squadId });
  const revoke = useCommand(RevokeInvitation);
  const [invitationId, setInvitationId] = useState<string>();
  const close = (): void => setInvitationId(undefined);

  return (
    <Loaded answer={answer}>
      {({ squad: { members, invitations } }) =>
        invitations.length > 0 && (
          <Collapsible title={t('open', { count: invitations.length })}>
            <ul className="rows">
              {invitations.map((invitation) => (
                <li key={invitation.id} className="row">
                  <Caption
                    title={t(`${kindOf(invitation, memberId)}.link`, {
                      name: members.find(({ id }) => id === invitation.memberId)?.name ?? names('unnamed'),
                    })}
                    detail={
                      !invitation.forRecovery &&
                      t('until', {
                        date: format.dateTime(new Date(invitation.expiresAt), {
                          dateStyle: 'medium',
                          timeStyle: 'short',
                        }),
                      })
                    }
                  />
                  <Button tone="quiet" onClick={() => setInvitationId(invitation.id)}>
                    {t('revoke')}
                  </Button>
                </li>
              ))}
            </ul>
            {invitationId && (
              <FormDialog
                title={t('revokeTitle')}
                danger={t('revoke')}
                command={revoke}
                onClose={close}
                onSubmit={() => revoke.send({ squadId, invitationId }, close)}
              >
                <p>{t('revokeWarning')}</p>
              </FormDialog>
            )}
          </Collapsible>
        )
      }
    </Loaded>
  );
}
