import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { forgetSquad } from '../../api/forget-squad';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { AddOwnDevice, SignMemberIn } from '../../components/invitations/invite';
import { isSite } from '../../device/site';
import { Caption, DialogButton, Empty, FormDialog, Loaded, Section } from '../../ui';
import type { NamedMember } from './roster';

const MemberDevices = graphql(`
  query MemberDevices($squadId: ID!, $memberId: ID!) {
    squad(id: $squadId) {
      member(id: $memberId) {
        devices {
          id
          name
          method
          signedInAt
          current
        }
      }
    }
  }
`);

const SignOutDevice = graphql(`
  mutation SignOutDevice($squadId: ID!, $deviceId: ID!, $commandId: ID) {
    signOutDevice(squadId: $squadId, deviceId: $deviceId, commandId: $commandId)
  }
`);

type Device = NonNullable<ResultOf<typeof MemberDevices>['squad']['member']>['devices'][number];

export function Devices({ member: { id, name } }: { member: NamedMember }): ReactNode {
  const t = useTranslations('member.devices');
  const { squadId, memberId } = useMembership();
  return (
    <Section title={t('title')}>
      <Loaded answer={useLiveQuery(MemberDevices, { squadId, memberId: id })}>
        {({ squad: { member } }) =>
          member?.devices.length ? (
            <ul className="rows">
              {member.devices.map((device) => (
                <DeviceRow key={device.id} device={device} />
              ))}
            </ul>
          ) : (
            <Empty>{t('none')}</Empty>
          )
        }
      </Loaded>
      {id === memberId ? <AddOwnDevice /> : <SignMemberIn memberId={id} name={name} />}
    </Section>
  );
}

function DeviceRow({ device: { id: deviceId, name, method, signedInAt, current } }: { device: Device }): ReactNode {
  const t = useTranslations('member.devices');
  const [format, navigate] = [useFormatter(), useNavigate()];
  const { squadId, token } = useMembership();
  const signOut = useCommand(SignOutDevice);
  const title = current ? t('current') : (name ?? t('unnamed'));
  const since = format.dateTime(new Date(signedInAt), { dateStyle: 'medium', timeStyle: 'short' });

  async function leave(): Promise<void> {
    await navigate('/', { replace: true });
    forgetSquad({ squadId, token });
  }

  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title={t('signOutName', { name: title })}
      danger={t('signOut')}
      command={signOut}
      onClose={close}
      onSubmit={() => signOut.send({ squadId, deviceId }, current ? leave : close)}
    >
      <p>{t(current ? 'ownWarning' : 'warning')}</p>
    </FormDialog>
  );
  return (
    <li className="row">
      <Caption title={title} detail={`${t(`method.${method}`)} · ${since}`} />
      {!(current && isSite) && (
        <DialogButton tone="quiet" aria-label={t('signOutName', { name: title })} dialog={dialog}>
          {t('signOut')}
        </DialogButton>
      )}
    </li>
  );
}
