import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { Button, Choice, Choices, DialogButton, FormDialog } from '../../ui';
import type { NamedMember } from './roster';

const ChangeMemberRole = graphql(`
  mutation ChangeMemberRole($squadId: ID!, $memberId: ID!, $role: Role!, $commandId: ID) {
    changeRole(squadId: $squadId, memberId: $memberId, role: $role, commandId: $commandId) {
      id
    }
  }
`);

const HandOverSquad = graphql(`
  mutation HandOverSquad($squadId: ID!, $memberId: ID!, $commandId: ID) {
    handOverSquad(squadId: $squadId, memberId: $memberId, commandId: $commandId) {
      id
    }
  }
`);

const ROLES = ['OWNER', 'PLAYER', 'VIEWER'] as const;

export function ChangeRole({ member }: { member: NamedMember }): ReactNode {
  const t = useTranslations();
  const { squadId } = useMembership();
  const change = useCommand(ChangeMemberRole);
  const [role, setRole] = useState<NamedMember['role']>();
  const close = (): void => setRole(undefined);
  return (
    <>
      <Button onClick={() => setRole(member.role)}>{t('member.role.title')}</Button>
      {role && (
        <FormDialog
          title={t('member.role.title')}
          command={change}
          onClose={close}
          onSubmit={() => change.send({ squadId, memberId: member.id, role }, close)}
        >
          <Choices legend={member.name}>
            {ROLES.map((each) => (
              <Choice
                key={each}
                group="role"
                label={t(`members.role.${each}`)}
                detail={t(`member.role.${each}`)}
                checked={each === role}
                onChange={() => setRole(each)}
              />
            ))}
          </Choices>
        </FormDialog>
      )}
    </>
  );
}

export function HandOver({ member: { id: memberId, name } }: { member: NamedMember }): ReactNode {
  const t = useTranslations('member.handOver');
  const { squadId } = useMembership();
  const handOver = useCommand(HandOverSquad);
  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title={t('title')}
      danger={t('do')}
      command={handOver}
      onClose={close}
      onSubmit={() => handOver.send({ squadId, memberId }, close)}
    >
      <p>{t('text', { name })}</p>
    </FormDialog>
  );
  return <DialogButton dialog={dialog}>{t('title')}</DialogButton>;
}
