import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { Invite } from '../../components/invitations/invite';
import { memberPath } from '../../navigation/paths';
import { Caption, Collapsible, Loaded, RowLink, Section } from '../../ui';
import { Guests } from '../member/forget';
import { type Member, Roster } from '../member/roster';
import { OpenInvitations } from './open-invitations';

export function Members(): ReactNode {
  const t = useTranslations('members');
  const { squadId, isOwner } = useMembership();
  const answer = useLiveQuery(Roster, { squadId });
  const removed = answer.data?.squad.members.filter(({ revoked, forgotten }) => revoked && !forgotten) ?? [];

  return (
    <Section title={t('title')}>
      <Loaded answer={answer}>
        {({ squad }) => <Rows members={squad.members.filter(({ revoked }) => !revoked)} />}
      </Loaded>
      <Invite />
      {isOwner && (
        <>
          <OpenInvitations />
          <Collapsible title={t('others')} lazy>
            {removed.length > 0 && <Rows members={removed} />}
            <Guests />
          </Collapsible>
        </>
      )}
    </Section>
  );
}

function Rows({ members }: { members: readonly Member[] }): ReactNode {
  const t = useTranslations('members');
  const { squadId, memberId, isOwner } = useMembership();
  return (
    <ul className="rows">
      {members.map(({ id, name, role, revoked }) => {
        const standing = revoked ? t('removed') : t(`role.${role}`);
        const caption = (
          <Caption title={name ?? t('unnamed')} detail={id === memberId ? t('you', { role: standing }) : standing} />
        );
        return isOwner || id === memberId ? (
          <RowLink key={id} to={memberPath(squadId, id)}>
            {caption}
          </RowLink>
        ) : (
          <li key={id} className="row">
            {caption}
          </li>
        );
      })}
    </ul>
  );
}
