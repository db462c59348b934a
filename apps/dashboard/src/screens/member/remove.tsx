import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { games } from '../../games/registry/parts';
import { DialogButton, FormDialog } from '../../ui';
import type { NamedMember } from './roster';

const RevokeMember = graphql(`
  mutation RevokeMember($squadId: ID!, $memberId: ID!, $commandId: ID) {
    revokeMember(squadId: $squadId, memberId: $memberId, commandId: $commandId) {
      id
    }
  }
`);

export function Remove({ member: { id: memberId, name } }: { member: NamedMember }): ReactNode {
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
      <RemovalWarnings memberId={memberId} />
    </FormDialog>
  );
  return <DialogButton dialog={dialog}>{t('revokeFromSquad')}</DialogButton>;
}

export function RemovalWarnings({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('members');
  return (
    <>
      <p>{t('revokeWarning')}</p>
      {games.map(({ id, RemovalWarning }) => RemovalWarning && <RemovalWarning key={id} memberId={memberId} />)}
    </>
  );
}
