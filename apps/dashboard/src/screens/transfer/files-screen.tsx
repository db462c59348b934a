import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { importPath, squadPath } from '../../navigation/paths';
import { ButtonLink, Screen, Section } from '../../ui';
import { DownloadButton } from './download-button';
import { ImportedPlays } from './imported-plays';
import { MoveSquad } from './move-squad';

export default function FilesScreen(): ReactNode {
  const t = useTranslations('transfer');
  const { squadId, squadName, canWrite } = useMembership();
  return (
    <Screen title={t('title')} back={{ to: squadPath(squadId), label: squadName }}>
      <div className="columns">
        <div>
          {canWrite && (
            <ButtonLink tone="primary" icon="upload" to={importPath(squadId)}>
              {t('import.title')}
            </ButtonLink>
          )}
          <Section title={t('csv.title')}>
            <p className="hint">{t('csv.hint')}</p>
            <DownloadButton file="plays.csv" label={t('csv.plays')} />
            <DownloadButton file="moments.csv" label={t('csv.moments')} />
          </Section>
          <MoveSquad />
        </div>
        <div>
          <Section title={t('imported.title')}>
            <ImportedPlays />
          </Section>
        </div>
      </div>
    </Screen>
  );
}
