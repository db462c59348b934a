import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { Invite } from '../../components/invitations/invite';
import { games } from '../../games/registry/parts';
import { Caption, DialogButton, FormDialog, Loaded, Section } from '../../ui';
import { OpenInvitations } from './open-invitations';

const Roster = graphql(`
  query Roster($squadId: ID!) {
    squad(id: $squadId) {
      members {
        id
        name
        role
        revoked
      }
    }
  }
`);

const RevokeMember = graphql(`
  mutation RevokeMember($squadId: ID!, $memberId: ID!, $commandId: ID) {
    revokeMember(squadId: $squadId, memberId: $memberId, commandId: $commandId) {
      id
    }
  }
`);

export function Members(): ReactNode {
  const t = useTranslations('members');
  const { squadId, memberId, isOwner } = useMembership();
  const answer = useLiveQuery(Roster, { squadId });

  return (
    <Section title={t('title')}>
      <Loaded answer={answer}>
        {({ squad }) => (
          <ul className="rows">
            {squad.members
              .filter(({ revoked }) => !revoked)
              .map(({ id, name, role }) => (
                <li key={id} className="row">
                  <Caption
                    title={name ?? t('unnamed')}
                    detail={id === memberId ? t('you', { role: t(`role.${role}`) }) : t(`role.${role}`)}
                  />
                  {isOwner && id !== memberId && <Revoke memberId={id} name={name ?? t('unnamed')} />}
                </li>
              ))}
          </ul>
        )}
      </Loaded>
      <Invite />
      {isOwner && <OpenInvitations />}
    </Section>
  );
}

function Revoke({ memberId, name }: { memberId: string; name: string }): ReactNode {
  const t = useTranslations('members');
  const { squadId } = useMembership();

  const revoke = useCommand(RevokeMember);
  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title={t('revokeName', { name })}
      danger={t('revoke')}
      command={revoke}
      onClose={close}
      onSubmit={() => revoke.send({ squadId, memberId })}
    >
      <p>{t('revokeWarning')}</p>
      {games.map(({ id, RemovalWarning }) => RemovalWarning && <RemovalWarning key={id} memberId={memberId} />)}
    </FormDialog>
  );

  return (
    <DialogButton tone="quiet" aria-label={t('revokeName', { name })} dialog={dialog}>
      {t('revoke')}
    </DialogButton>
  );
}
