import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { games } from '../games/games';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { useLiveQuery } from '../graphql/use-live-query';
import { Caption } from '../look/button';
import { Loaded } from '../look/loaded';
import { Section } from '../look/screen';
import { DialogButton, FormSheet } from '../look/sheet';
import { Invite } from './invite';
import { OpenInvitations } from './open-invitations';

const Roster = graphql(`
  query Roster($squadId: ID!) {
    squad(id: $squadId) {
      id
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
    <FormSheet
      title={t('revokeName', { name })}
      danger={t('revoke')}
      command={revoke}
      onClose={close}
      onSubmit={() => revoke.send({ squadId, memberId })}
    >
      <p>{t('revokeWarning')}</p>
      {games.map(({ id, RemovalWarning }) => RemovalWarning && <RemovalWarning key={id} memberId={memberId} />)}
    </FormSheet>
  );

  return (
    <DialogButton tone="quiet" aria-label={t('revokeName', { name })} dialog={dialog}>
      {t('revoke')}
    </DialogButton>
  );
}
