import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { dropPass, type Pass } from '../device/passes';
import { forgetAnswers } from '../graphql/last-answers';
import { Button, ButtonLink } from '../look/button';
import { Screen } from '../look/screen';
import { Masthead } from './masthead';

interface DeadEndProps {
  kind: 'notFound' | 'crash' | 'noPass' | 'revoked';
  children?: ReactNode;
}

export function DeadEnd({ kind, children }: DeadEndProps): ReactNode {
  const t = useTranslations('deadEnd');
  return (
    <>
      <Masthead />
      <Screen narrow title={t(`${kind}.title`)}>
        <p className="lead">{t(`${kind}.text`)}</p>
        <div className="stack">
          {children}
          <ButtonLink to="/">{t('home')}</ButtonLink>
        </div>
      </Screen>
    </>
  );
}

export function NotFound(): ReactNode {
  return <DeadEnd kind="notFound" />;
}

export function Crash(): ReactNode {
  const t = useTranslations('deadEnd');
  return (
    <DeadEnd kind="crash">
      <Button tone="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </DeadEnd>
  );
}

export function Revoked({ pass }: { pass: Pass }): ReactNode {
  const t = useTranslations('deadEnd');

  function forget(): void {
    dropPass(pass.squadId);
    forgetAnswers();
  }

  return (
    <DeadEnd kind="revoked">
      <ButtonLink tone="primary" to="/" replace onClick={forget}>
        {t('forget', { name: pass.name })}
      </ButtonLink>
    </DeadEnd>
  );
}
