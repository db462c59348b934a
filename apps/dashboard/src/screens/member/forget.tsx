import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { Caption, DialogButton, Empty, FormDialog, Loaded, Note } from '../../ui';
import { RemovalWarnings } from './remove';
import type { NamedMember } from './roster';

const GuestNames = graphql(`
  query Guests($squadId: ID!) {
    squad(id: $squadId) {
      guests
    }
  }
`);

const ForgetPerson = graphql(`
  mutation ForgetPerson($squadId: ID!, $memberId: ID, $name: String, $commandId: ID) {
    forgetPerson(squadId: $squadId, memberId: $memberId, name: $name, commandId: $commandId) {
      id
    }
  }
`);

export function ForgetMember({ member }: { member: NamedMember }): ReactNode {
  const t = useTranslations('member.forget');
  return (
    <DialogButton dialog={(close) => <ForgetDialog name={member.name} member={member} onClose={close} />}>
      {t('person')}
    </DialogButton>
  );
}

/** The people whom plays name, and who are no members. */
export function Guests(): ReactNode {
  const t = useTranslations('member.forget');
  return (
    <Loaded answer={useLiveQuery(GuestNames, { squadId: useMembership().squadId })}>
      {({ squad: { guests } }) =>
        guests.length === 0 ? (
          <Empty>{t('noGuests')}</Empty>
        ) : (
          <ul className="rows">
            {guests.map((name) => (
              <li key={name} className="row">
                <Caption title={name} detail={t('guest')} />
                <DialogButton
                  tone="quiet"
                  aria-label={t('title', { name })}
                  dialog={(close) => <ForgetDialog name={name} onClose={close} />}
                >
                  {t('do')}
                </DialogButton>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function ForgetDialog({
  name,
  member,
  onClose,
}: {
  name: string;
  member?: NamedMember;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('member.forget');
  const { squadId } = useMembership();
  const forget = useCommand(ForgetPerson);
  const person = member ? { memberId: member.id } : { name };
  return (
    <FormDialog
      title={t('title', { name })}
      danger={t('do')}
      command={forget}
      onClose={onClose}
      onSubmit={() => forget.send({ squadId, ...person }, onClose)}
    >
      <p>{t('text')}</p>
      {member && !member.revoked && <RemovalWarnings memberId={member.id} />}
      <Note>{t('stays')}</Note>
      <p className="hint">{t('typed')}</p>
    </FormDialog>
  );
}
