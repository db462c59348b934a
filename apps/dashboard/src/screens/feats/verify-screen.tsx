import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { useFormatter, useLocale, useTranslations } from 'use-intl';
import type { CertificateReport } from '../../../../worker/src/protocol';
import { withWorker } from '../../api/worker';
import { AppHeader } from '../../components/header/app-header';
import { Button, Loading, Note, Screen } from '../../ui';
import { FeatView } from './feat-view';
import type { LoadEntries } from './replay';
import '../../components/feats/feats.css';

function certificateIn(state: unknown): Blob | undefined {
  return state instanceof Object && 'certificate' in state && state.certificate instanceof Blob
    ? state.certificate
    : undefined;
}

/** The whole page takes a file, since a browser would otherwise leave it to show one that lands beside the box. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault();
    function take(event: DragEvent): void {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    }
    addEventListener('dragover', allow);
    addEventListener('drop', take);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', take);
    };
  }, [onFile]);
}

export default function VerifyScreen(): ReactNode {
  const t = useTranslations('feats.verify');
  const format = useFormatter();
  const language = useLocale();
  const [file, setFile] = useState(certificateIn(useLocation().state));
  // The report is null if the worker could not be loaded.
  const [checked, setChecked] = useState<{ file: Blob; report: CertificateReport | null }>();
  const report = checked?.file === file ? checked?.report : undefined;
  const holding = report && 'feat' in report ? report : undefined;
  const issued = new Date(holding?.issuedAt ?? '');
  useDroppedFile(setFile);

  useEffect(() => {
    if (!file) return undefined;
    let superseded = false;
    void withWorker(async ({ certificates }) => certificates.check(file, language))
      .catch(() => null)
      .then((result) => superseded || setChecked({ file, report: result }));
    return () => {
      superseded = true;
    };
  }, [file, language]);

  const loadEntries = useCallback<LoadEntries>(
    (replay, page) => withWorker(({ certificates }) => certificates.entries(replay, page, language)),
    [language],
  );

  return (
    <>
      <AppHeader />
      {holding ? (
        <Screen key="feat" kicker={holding.feat.game} title={holding.feat.title}>
          <FeatView
            feat={holding.feat}
            loadEntries={loadEntries}
            action={<ChooseFile label={t('another')} onFile={setFile} />}
          >
            <p className="signer">
              {t('signer')} <code>{holding.fingerprint}</code>
            </p>
            <p className="hint">
              {holding.aboutKey}{' '}
              {!Number.isNaN(issued.getTime()) && t('issued', { date: format.dateTime(issued, { dateStyle: 'long' }) })}
            </p>
          </FeatView>
        </Screen>
      ) : (
        <Screen narrow title={t('title')}>
          <p className="lead">{t('lead')}</p>
          {report && 'fault' in report && (
            <Note tone="bad">
              <strong>{t('fails')}</strong> {report.fault}
            </Note>
          )}
          {report === null && <Note tone="bad">{t('noChecker')}</Note>}
          <div className="drop-zone">
            <p>{t('drop')}</p>
            <ChooseFile primary label={t('choose')} onFile={setFile} />
          </div>
          {file && report === undefined && <Loading />}
        </Screen>
      )}
    </>
  );
}

/** It takes any type of file, since a chat may have renamed the certificate. */
function ChooseFile({
  label,
  primary,
  onFile,
}: {
  label: string;
  primary?: boolean;
  onFile: (file: File) => void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function take(field: HTMLInputElement): void {
    const file = field.files?.[0];
    field.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <input ref={input} type="file" hidden onChange={({ target }) => take(target)} />
      <Button tone={primary ? 'primary' : 'plain'} icon="upload" onClick={() => input.current?.click()}>
        {label}
      </Button>
    </>
  );
}
