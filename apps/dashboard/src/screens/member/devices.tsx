import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { forgetSquad } from '../../api/forget-squad';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { AddOwnDevice, SignMemberIn } from '../../components/invitations/invite';
import { RecoveryLink } from '../../components/invitations/recovery';
import { isSite } from '../../device/site';
import { Caption, DialogButton, Empty, FormDialog, Loaded, Section } from '../../ui';
import { type Device, MemberDevices, SignOutDevice } from './device-operations';
import type { NamedMember } from './roster';
import { Scripts } from './scripts';

/** A member's ways in: devices, the recovery link and scripts' tokens. */
export function Devices({ member }: { member: NamedMember }): ReactNode {
  const { id, name } = member;
  const t = useTranslations('member.devices');
  const { squadId, memberId } = useMembership();
  return (
    <Loaded answer={useLiveQuery(MemberDevices, { squadId, memberId: id })}>
      {({ squad }) => {
        const all = squad.member?.devices ?? [];
        const devices = all.filter(({ method }) => method !== 'SCRIPT');
        return (
          <>
            <Section title={t('title')}>
              {devices.length ? (
                <ul className="rows">
                  {devices.map((device) => (
                    <DeviceRow key={device.id} device={device} />
                  ))}
                </ul>
              ) : (
                <Empty>{t('none')}</Empty>
              )}
              {id === memberId ? <AddOwnDevice /> : <SignMemberIn memberId={id} name={name} />}
            </Section>
            {id === memberId && !isSite && <RecoveryLink />}
            <Scripts member={member} tokens={all.filter(({ method }) => method === 'SCRIPT')} />
          </>
        );
      }}
    </Loaded>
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
