import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { AppHeader } from '../../components/header/app-header';
import { EnterLink } from '../../components/invitations/enter-link';
import { DurabilityNote, StorageFaultNote } from '../../components/storage/storage-notes';
import { credentials } from '../../device/credentials';
import { isSite } from '../../device/site';
import { useStored } from '../../device/stored';
import { squadPath, verifyPath } from '../../navigation/paths';
import { outbox } from '../../outbox/outbox';
import { ButtonLink, Caption, RowLink, Section, Stamp } from '../../ui';
import { UploadSquad } from '../transfer/upload-squad';
import { OpenDemo, StartSquad } from './create-squad';
import { MapBackground } from './map-background';
import './welcome.css';

export function WelcomeScreen(): ReactNode {
  const t = useTranslations();
  const held = useStored(credentials);
  const entries = useStored(outbox);

  function unsent(squadId: string): string | undefined {
    const count = entries.filter((entry) => entry.squadId === squadId).length;
    return count > 0 ? t('outbox.waiting', { count }) : undefined;
  }

  return (
    <>
      <AppHeader />
      <main className="welcome">
        <div className="welcome-cover">
          <title>Debrief</title>
          <MapBackground />
          <p className="kicker">{t('welcome.kicker')}</p>
          <h1>{t('welcome.title')}</h1>
          <p>{t('welcome.pitch')}</p>
        </div>
        <div className="welcome-actions">
          <StorageFaultNote />
          {isSite && <DurabilityNote hasSquad={false} />}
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
            <p className="hint">{t(isSite ? 'device.storage.here' : 'welcome.invited')}</p>
            <EnterLink />
            <UploadSquad title={t('transfer.upload.title')} />
          </Section>
          <ButtonLink icon="book" to="/rules">
            {t('device.rules')}
          </ButtonLink>
          <ButtonLink icon="medal" to={verifyPath}>
            {t('feats.verify.title')}
          </ButtonLink>
          <p className="hint">{t('welcome.unofficial')}</p>
        </div>
      </main>
    </>
  );
}
