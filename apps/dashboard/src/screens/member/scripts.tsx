import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { CopyField } from '../../components/invitations/copy-field';
import { isSite, urlOf } from '../../device/site';
import { ButtonLink, Caption, Choice, Choices, Dialog, DialogButton, FormDialog, Section, TextField } from '../../ui';
import { type Device, SignOutDevice } from './device-operations';
import type { NamedMember } from './roster';

const CreateToken = graphql(`
  mutation CreateToken($squadId: ID!, $name: String!, $role: Role!, $commandId: ID) {
    createToken(squadId: $squadId, name: $name, role: $role, commandId: $commandId) {
      token
    }
  }
`);

const ROLES = ['VIEWER', 'PLAYER', 'OWNER'] as const;

export function Scripts({ member, tokens }: { member: NamedMember; tokens: Device[] }): ReactNode {
  const t = useTranslations('member');
  const isSelf = useMembership().memberId === member.id;
  if (!isSelf && !tokens.length) return null;
  return (
    <Section title={t('scripts.title')}>
      {isSelf && <p className="hint">{t(isSite ? 'scripts.needsServer' : 'scripts.hint')}</p>}
      {tokens.length > 0 && (
        <ul className="rows">
          {tokens.map((token) => (
            <TokenRow key={token.id} token={token} />
          ))}
        </ul>
      )}
      {isSelf && !isSite && (
        <DialogButton dialog={(close) => <NewToken highest={member.role} onClose={close} />}>
          {t('scripts.create')}
        </DialogButton>
      )}
      {isSelf && <ButtonLink to="/explorer">{t('explorer.title')}</ButtonLink>}
    </Section>
  );
}

function NewToken({ highest, onClose }: { highest: Device['role']; onClose: () => void }): ReactNode {
  const t = useTranslations('member.scripts');
  const { squadId } = useMembership();
  const create = useCommand(CreateToken);
  const [name, setName] = useState('');
  const [role, setRole] = useState<Device['role']>('VIEWER');
  const [token, setToken] = useState<string>();

  if (token) {
    return (
      <Dialog title={name} onClose={onClose}>
        <p>{t('shownOnce')}</p>
        <CopyField label={t('token')} value={token} copy={t('copy')} />
        <p className="hint">{t.rich('use', { address: urlOf('graphql'), code: (text) => <code>{text}</code> })}</p>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={t('create')}
      submit={t('do')}
      command={create}
      onClose={onClose}
      onSubmit={() => create.send({ squadId, name, role }, ({ createToken }) => setToken(createToken.token))}
    >
      <TextField label={t('name')} value={name} onChange={setName} required />
      <Choices legend={t('may')}>
        {ROLES.slice(0, ROLES.indexOf(highest) + 1).map((each) => (
          <Choice
            key={each}
            group="role"
            label={t(`role.${each}`)}
            detail={t(`detail.${each}`)}
            checked={each === role}
            onChange={() => setRole(each)}
          />
        ))}
      </Choices>
    </FormDialog>
  );
}

function TokenRow({ token: { id: deviceId, name, role, signedInAt } }: { token: Device }): ReactNode {
  const [t, format] = [useTranslations('member.scripts'), useFormatter()];
  const { squadId } = useMembership();
  const revoke = useCommand(SignOutDevice);
  const title = t('revokeName', { name: name ?? '' });
  const since = format.dateTime(new Date(signedInAt), { dateStyle: 'medium', timeStyle: 'short' });
  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title={title}
      danger={t('revoke')}
      command={revoke}
      onClose={close}
      onSubmit={() => revoke.send({ squadId, deviceId }, close)}
    >
      <p>{t('warning')}</p>
      {role === 'OWNER' && <p>{t('linksWarning')}</p>}
    </FormDialog>
  );
  return (
    <li className="row">
      <Caption title={name ?? ''} detail={`${t(`role.${role}`)} · ${since}`} />
      <DialogButton tone="quiet" aria-label={title} dialog={dialog}>
        {t('revoke')}
      </DialogButton>
    </li>
  );
}
