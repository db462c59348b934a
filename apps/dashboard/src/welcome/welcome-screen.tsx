import './welcome.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { passes } from '../device/passes';
import { useStored } from '../device/stored';
import { Masthead } from '../frame/masthead';
import { ButtonLink, Caption } from '../look/button';
import { Stamp } from '../look/marks';
import { RowLink } from '../look/row-link';
import { Section } from '../look/screen';
import { outbox } from '../outbox/outbox';
import { squadPath } from '../paths';
import { UploadSquad } from '../transfer/upload-squad';
import { Contours } from './contours';
import { PastedLink } from './pasted-link';
import { OpenDemo, StartSquad } from './ways-in';

export function WelcomeScreen(): ReactNode {
  const t = useTranslations();
  const held = useStored(passes);
  const entries = useStored(outbox);

  function unsent(squadId: string): string | undefined {
    const count = entries.filter((entry) => entry.squadId === squadId).length;
    return count > 0 ? t('outbox.waiting', { count }) : undefined;
  }

  return (
    <>
      <Masthead />
      <main className="welcome">
        <div className="welcome-cover">
          <title>Debrief</title>
          <Contours />
          <p className="kicker">{t('welcome.kicker')}</p>
          <h1>{t('welcome.title')}</h1>
          <p>{t('welcome.pitch')}</p>
        </div>
        <div className="welcome-desk">
          {held.length > 0 && (
            <Section title={t('welcome.yourSquads')}>
              <ul className="rows">
                {held.map(({ squadId, name, example }) => (
                  <RowLink key={squadId} to={squadPath(squadId)}>
                    <Caption title={name} detail={unsent(squadId)} />
                    {example && <Stamp>{t('frame.example')}</Stamp>}
                  </RowLink>
                ))}
              </ul>
            </Section>
          )}
          <Section title={t('welcome.newSquad')}>
            <StartSquad />
            <OpenDemo />
            <p className="hint">{t('welcome.invited')}</p>
            <PastedLink />
            <UploadSquad />
          </Section>
          <ButtonLink icon="book" to="/rules">
            {t('device.rules')}
          </ButtonLink>
          <p className="hint">{t('welcome.unofficial')}</p>
        </div>
      </main>
    </>
  );
}
