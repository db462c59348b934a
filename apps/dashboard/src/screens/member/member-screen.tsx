import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { isSite } from '../../device/site';
import { games } from '../../games/registry/parts';
import { squadPath, statisticsPath } from '../../navigation/paths';
import { ButtonLink, Loaded, RenameButton, Screen, Section } from '../../ui';
import { Devices } from './devices';
import { ForgetMember } from './forget';
import { Merge } from './merge';
import { Remove } from './remove';
import { ChangeRole, HandOver } from './role';
import { type NamedMember, Roster } from './roster';

const RenameMember = graphql(`
  mutation RenameMember($squadId: ID!, $memberId: ID!, $name: String!, $commandId: ID) {
    renameMember(squadId: $squadId, memberId: $memberId, name: $name, commandId: $commandId) {
      id
    }
  }
`);

export default function MemberScreen(): ReactNode {
  const t = useTranslations('members');
  const { memberId: shownId } = useParams();
  const { squadId, memberId, isOwner } = useMembership();
  return (
    <Loaded answer={useLiveQuery(Roster, { squadId })}>
      {({ squad }) => {
        const members = squad.members.map((each) => ({ ...each, name: each.name ?? t('unnamed') }));
        const member = members.find(({ id, forgotten }) => id === shownId && !forgotten);
        // This is also where merging, forgetting and handing over lead.
        if (!member || !(isOwner || member.id === memberId)) return <Navigate replace to={squadPath(squadId)} />;
        const others = members.filter(({ id, revoked }) => id !== member.id && !revoked);
        return <MemberFile key={member.id} member={member} others={others} />;
      }}
    </Loaded>
  );
}

function MemberFile({ member, others }: { member: NamedMember; others: NamedMember[] }): ReactNode {
  const t = useTranslations();
  const { squadId, squadName, memberId, isOwner } = useMembership();
  const rename = useCommand(RenameMember);
  const { id, name, role, revoked } = member;
  const isSelf = id === memberId;
  const renameButton = (
    <RenameButton
      title={t('member.rename')}
      label={t('member.name')}
      name={name}
      command={rename}
      onRename={(typed, close) => rename.send({ squadId, memberId: id, name: typed }, close)}
    />
  );

  return (
    <Screen
      narrow
      back={{ to: squadPath(squadId), label: squadName }}
      kicker={t(revoked ? 'members.removed' : `members.role.${role}`)}
      title={name}
      aside={renameButton}
    >
      <Section title={t('frame.statistics')}>
        {games.map((game) => (
          <ButtonLink key={game.id} icon="chart" to={statisticsPath(squadId, game.slug, 'person', { person: name })}>
            {game.name}
          </ButtonLink>
        ))}
      </Section>
      {!revoked && <Devices member={member} />}
      {isOwner && (!isSelf || others.length > 0) && (
        <Section title={t('member.inSquad')}>
          {!revoked && !(isSelf && isSite) && <ChangeRole member={member} />}
          {!revoked && !isSelf && !isSite && <HandOver member={member} />}
          {others.length > 0 && <Merge member={member} others={others} />}
          {!revoked && role !== 'OWNER' && <Remove member={member} />}
          {role !== 'OWNER' && <ForgetMember member={member} />}
        </Section>
      )}
    </Screen>
  );
}
