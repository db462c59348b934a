import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { isSite } from '../../device/site';
import { Button, type ButtonTone, CommandButton, ErrorNote } from '../../ui';
import { type InvitationLink, LinkFields } from './invitation';
import { LinkDialog } from './link-dialog';
import { NeedsServer } from './needs-server';

const InvitePeople = graphql(
  `
    mutation InvitePeople($squadId: ID!, $role: Role!, $commandId: ID) {
      link: invite(squadId: $squadId, role: $role, commandId: $commandId) {
        ...LinkFields
      }
    }
  `,
  [LinkFields],
);

const InviteDevice = graphql(
  `
    mutation InviteDevice($squadId: ID!, $commandId: ID) {
      link: inviteDevice(squadId: $squadId, commandId: $commandId) {
        ...LinkFields
      }
    }
  `,
  [LinkFields],
);

const InviteMember = graphql(
  `
    mutation InviteMember($squadId: ID!, $memberId: ID!, $commandId: ID) {
      link: inviteMember(squadId: $squadId, memberId: $memberId, commandId: $commandId) {
        ...LinkFields
      }
    }
  `,
  [LinkFields],
);

/** Whoever scans it lands at this campaign's table. */
export function InviteToTable({ campaignId, brief }: { campaignId: string; brief?: boolean }): ReactNode {
  const t = useTranslations();
  const { squadId, isOwner } = useMembership();
  const invite = useCommand(InvitePeople);
  const [made, setMade] = useState<{ link: InvitationLink }>();
  if (!isOwner) return null;
  if (isSite)
    return <NeedsServer label={t(brief ? 'table.invite' : 'invite.player.title')} tone={brief ? 'quiet' : 'plain'} />;
  return (
    <>
      <CommandButton
        icon="qr"
        tone={brief ? 'quiet' : 'plain'}
        command={invite}
        onClick={() => invite.send({ squadId, role: 'PLAYER' }, setMade)}
      >
        {t(brief ? 'table.invite' : 'invite.player.title')}
      </CommandButton>
      {made && <LinkDialog link={made.link} table={campaignId} onClose={() => setMade(undefined)} />}
    </>
  );
}

export function Invite(): ReactNode {
  const t = useTranslations('invite');
  const { squadId, isOwner } = useMembership();
  const member = useCommand(InvitePeople);
  const [shown, show] = useState<{ link: InvitationLink }>();
  if (isSite) return <NeedsServer label={t('player.title')} />;

  return (
    <>
      {isOwner && (
        <div className="pair">
          <Button waiting={member.pending} onClick={() => member.send({ squadId, role: 'PLAYER' }, show)}>
            {t('player.title')}
          </Button>
          <Button waiting={member.pending} onClick={() => member.send({ squadId, role: 'VIEWER' }, show)}>
            {t('viewer.title')}
          </Button>
        </div>
      )}
      <ErrorNote error={member.error} />
      <AddOwnDevice tone="quiet" />
      {shown && <LinkDialog link={shown.link} onClose={() => show(undefined)} />}
    </>
  );
}

export function AddOwnDevice({ tone }: { tone?: ButtonTone }): ReactNode {
  const t = useTranslations('invite');
  const { squadId } = useMembership();
  const invite = useCommand(InviteDevice);
  const [shown, show] = useState<{ link: InvitationLink }>();
  if (isSite) return <NeedsServer label={t('device.title')} />;
  return (
    <>
      <CommandButton tone={tone} icon="phone" command={invite} onClick={() => invite.send({ squadId }, show)}>
        {t('device.title')}
      </CommandButton>
      {shown && <LinkDialog link={shown.link} onClose={() => show(undefined)} />}
    </>
  );
}

/** For a member who lost their phone, or whose browser has forgotten them. */
export function SignMemberIn({ memberId, name }: { memberId: string; name: string }): ReactNode {
  const t = useTranslations('invite');
  const { squadId } = useMembership();
  const invite = useCommand(InviteMember);
  const [shown, show] = useState<{ link: InvitationLink }>();
  if (isSite) return <NeedsServer tone="primary" label={t('member.title', { name })} />;
  return (
    <>
      <CommandButton tone="primary" icon="qr" command={invite} onClick={() => invite.send({ squadId, memberId }, show)}>
        {t('member.title', { name })}
      </CommandButton>
      {shown && <LinkDialog link={shown.link} name={name} onClose={() => show(undefined)} />}
    </>
  );
}
