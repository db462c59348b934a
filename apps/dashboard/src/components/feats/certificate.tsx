import { type ReactNode, useState } from 'react';
import { useHref } from 'react-router';
import { type CombinedError, useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { saveFile } from '../../device/save-file';
import { verifyPath } from '../../navigation/paths';
import { Button, type ButtonTone, ButtonLink, Dialog, ErrorNote } from '../../ui';
import { type Certificate, certify } from './certify';
import type { FeatSubject } from './feat-subject';

export function CertificateButton({ of, tone }: { of: FeatSubject; tone?: ButtonTone }): ReactNode {
  const t = useTranslations('audit.certificate');
  const client = useClient();
  const { squadId } = useMembership();
  const address = new URL(useHref(verifyPath), location.href).href;
  const [{ pending, saved, error }, setProgress] = useState<{
    pending?: true;
    saved?: Certificate;
    error?: CombinedError;
  }>({});

  async function download(): Promise<void> {
    setProgress({ pending: true });
    const result = await certify(client, squadId, of);
    const certificate = result.data?.certificate;
    if (certificate) saveFile(certificate.fileName, new Blob([certificate.text], { type: 'application/json' }));
    setProgress({ saved: certificate, error: result.error });
  }

  return (
    <div className="certificate">
      <Button tone={tone} icon="download" waiting={pending} onClick={() => void download()}>
        {t('download')}
      </Button>
      <ErrorNote error={error} />
      {saved && (
        <Dialog title={t('saved')} onClose={() => setProgress({})}>
          <p>{t('inBrowser')}</p>
          <code>{address}</code>
          <p>{t('check')}</p>
          <code>{`debrief verify ${saved.fileName}`}</code>
          <p>{t('signer')}</p>
          <code>{saved.fingerprint}</code>
          <p className="hint">{t('limits')}</p>
          <ButtonLink icon="eye" to={verifyPath} state={{ certificate: new Blob([saved.text]) }}>
            {t('open')}
          </ButtonLink>
        </Dialog>
      )}
    </div>
  );
}
