import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../look/button';
import { CommandButton, Problem } from '../look/loaded';
import { type InvitationLink, LinkFields } from './invitation';
import { LinkSheet } from './link-sheet';

const InviteMember = graphql(
  `
    mutation InviteMember($squadId: ID!, $role: Role!, $commandId: ID) {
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

/** Whoever scans it lands at this campaign's table. */
export function InviteToTable({ campaignId, brief }: { campaignId: string; brief?: boolean }): ReactNode {
  const t = useTranslations();
  const { squadId, isOwner } = useMembership();
  const invite = useCommand(InviteMember);
  const [made, setMade] = useState<{ link: InvitationLink }>();
  if (!isOwner) return null;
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
      {made && <LinkSheet link={made.link} table={campaignId} onClose={() => setMade(undefined)} />}
    </>
  );
}

export function Invite(): ReactNode {
  const t = useTranslations('invite');
  const { squadId, isOwner } = useMembership();
  const member = useCommand(InviteMember);
  const device = useCommand(InviteDevice);
  const [shown, show] = useState<{ link: InvitationLink }>();

  return (
    <>
      {isOwner && (
        <div className="pair">
          <Button disabled={member.pending} onClick={() => member.send({ squadId, role: 'PLAYER' }, show)}>
            {t('player.title')}
          </Button>
          <Button disabled={member.pending} onClick={() => member.send({ squadId, role: 'VIEWER' }, show)}>
            {t('viewer.title')}
          </Button>
        </div>
      )}
      <Button tone="quiet" icon="phone" disabled={device.pending} onClick={() => device.send({ squadId }, show)}>
        {t('device.title')}
      </Button>
      <Problem error={member.error ?? device.error} />
      {shown && <LinkSheet link={shown.link} onClose={() => show(undefined)} />}
    </>
  );
}
