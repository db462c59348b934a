import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { DialogButton, FormDialog, Note, PickOne } from '../../ui';
import type { NamedMember } from './roster';

const MergeMembers = graphql(`
  mutation MergeMembers($squadId: ID!, $memberId: ID!, $intoId: ID!, $commandId: ID) {
    mergeMembers(squadId: $squadId, memberId: $memberId, intoId: $intoId, commandId: $commandId) {
      id
    }
  }
`);

interface MergeProps {
  member: NamedMember;
  others: readonly NamedMember[];
}

export function Merge(props: MergeProps): ReactNode {
  const t = useTranslations('member.merge');
  return <DialogButton dialog={(close) => <MergeDialog {...props} onClose={close} />}>{t('title')}</DialogButton>;
}

function MergeDialog({ member, others, onClose }: MergeProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('member.merge');
  const { squadId } = useMembership();
  const merge = useCommand(MergeMembers);
  const [intoId, setIntoId] = useState<string>();
  const into = others.find(({ id }) => id === intoId);
  const makesOwner = into && (into.role === 'OWNER') !== (member.role === 'OWNER') && !member.revoked;
  return (
    <FormDialog
      title={t('title')}
      danger={t('do')}
      command={{ ...merge, pending: merge.pending || !into }}
      onClose={onClose}
      onSubmit={() => into && merge.send({ squadId, memberId: member.id, intoId: into.id })}
    >
      <PickOne
        legend={t('same', { name: member.name })}
        layout="rows"
        options={others}
        chosen={intoId}
        onChange={setIntoId}
      />
      {into && <p>{t('text', { name: member.name, into: into.name })}</p>}
      {makesOwner && <Note tone="bad">{t('makesOwner')}</Note>}
    </FormDialog>
  );
}
