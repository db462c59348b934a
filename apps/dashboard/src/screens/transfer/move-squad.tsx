import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { isSite } from '../../device/site';
import { AddressForm, Collapsible, CommandButton, DialogButton, FormDialog, Section, TextField } from '../../ui';
import { SaveSquad } from './save-squad';
import { UploadSquad } from './upload-squad';

const MarkMoved = graphql(`
  mutation MarkSquadMoved($squadId: ID!, $to: String, $commandId: ID) {
    markSquadMoved(squadId: $squadId, to: $to, commandId: $commandId) {
      id
    }
  }
`);

export function MoveSquad(): ReactNode {
  const t = useTranslations('transfer.move');
  const { isOwner, token } = useMembership();
  return (
    <Section title={t('title')}>
      <p className="hint">{t(isSite ? 'fromDevice' : isOwner ? 'hint' : 'ownerOnly')}</p>
      {isOwner && (
        <>
          <SaveSquad />
          <SayWhereItWent />
          <UploadSquad title={t('newer')} token={token} />
        </>
      )}
      {!isSite && <FollowSquad />}
    </Section>
  );
}

function SayWhereItWent(): ReactNode {
  const t = useTranslations('transfer.move');
  const { squadId, movedTo } = useMembership();
  const mark = useCommand(MarkMoved);
  const [to, setTo] = useState('');
  if (movedTo !== null) {
    return (
      <CommandButton command={mark} onClick={() => mark.send({ squadId, to: null })}>
        {t('stay')}
      </CommandButton>
    );
  }
  const dialog = (close: () => void): ReactNode => (
    <FormDialog title={t('say')} command={mark} onClose={close} onSubmit={() => mark.send({ squadId, to }, close)}>
      <p>{t('sayHint')}</p>
      <TextField label={t('where')} value={to} onChange={setTo} required />
    </FormDialog>
  );
  return <DialogButton dialog={dialog}>{t('say')}</DialogButton>;
}

function originOf(typed: string): string | undefined {
  try {
    const { origin, protocol } = new URL(typed.includes('://') ? typed : `http://${typed}`);
    return /^https?:$/.test(protocol) && origin !== location.origin ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** A token still works where its squad has moved, but a browser keeps it for one address. No server is sent a fragment. */
function FollowSquad(): ReactNode {
  const t = useTranslations('transfer.follow');
  const { token } = useMembership();

  function go(address: string): boolean {
    const origin = originOf(address.trim());
    if (origin) location.assign(`${origin}/arrive#${token}`);
    return origin !== undefined;
  }

  return (
    <Collapsible title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <AddressForm label={t('address')} submit={t('go')} invalid={t('notAnAddress')} onOpen={go} />
    </Collapsible>
  );
}
