import { type ReactNode, useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { removeCopy } from '../../api/copy';
import { forgetSquad } from '../../api/forget-squad';
import { forgetAnswers } from '../../api/last-answers';
import { AppHeader } from '../../components/header/app-header';
import { EnterLink } from '../../components/invitations/enter-link';
import type { Credential } from '../../device/credentials';
import { isSite } from '../../device/site';
import { Button, ButtonLink, Screen } from '../../ui';

interface ErrorScreenProps {
  kind: 'notFound' | 'crash' | 'noPass' | 'revoked';
  children?: ReactNode;
}

export function ErrorScreen({ kind, children }: ErrorScreenProps): ReactNode {
  const t = useTranslations('deadEnd');
  // On the site nobody invites or revokes: a squad is on this device, or is not.
  const text = isSite && (kind === 'noPass' || kind === 'revoked') ? 'notHere' : kind;
  return (
    <>
      <AppHeader />
      <Screen narrow title={t(`${text}.title`)}>
        <p className="lead">{t(`${text}.text`)}</p>
        <div className="stack">
          {(kind === 'noPass' || kind === 'revoked') && <EnterLink open />}
          {children}
          <ButtonLink to="/">{t('home')}</ButtonLink>
        </div>
      </Screen>
    </>
  );
}

export function NotFound(): ReactNode {
  return <ErrorScreen kind="notFound" />;
}

export function Crash(): ReactNode {
  const t = useTranslations('deadEnd');
  return (
    <ErrorScreen kind="crash">
      <Button tone="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </ErrorScreen>
  );
}

export function Revoked({ credential }: { credential: Credential }): ReactNode {
  const t = useTranslations('deadEnd');
  useEffect(() => {
    removeCopy(credential);
    forgetAnswers();
  }, [credential]);

  return (
    <ErrorScreen kind="revoked">
      <ButtonLink tone="primary" to="/" replace onClick={() => forgetSquad(credential)}>
        {t('forget', { name: credential.name })}
      </ButtonLink>
    </ErrorScreen>
  );
}
