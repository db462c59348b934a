import { type ReactNode, useState } from 'react';
import { type CombinedError, useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { saveFile } from '../../device/save-file';
import { Button, Dialog, ErrorNote } from '../../ui';
import './audit.css';

const CertificateFields = graphql(`
  fragment CertificateFields on Certificate {
    fileName
    text
    fingerprint
  }
`);

const OfChallenge = graphql(
  `
    mutation CertifyChallenge($squadId: ID!, $challenge: ID!, $box: ID) {
      certificate: certifyChallenge(squadId: $squadId, challenge: $challenge, box: $box) {
        ...CertificateFields
      }
    }
  `,
  [CertificateFields],
);

const OfMedal = graphql(
  `
    mutation CertifyMedal($squadId: ID!, $rank: Int!) {
      certificate: certifyMedal(squadId: $squadId, rank: $rank) {
        ...CertificateFields
      }
    }
  `,
  [CertificateFields],
);

type Subject = { rank: number } | { challenge: string; box: string | undefined };

export function CertificateButton({ of }: { of: Subject }): ReactNode {
  const t = useTranslations('audit.certificate');
  const client = useClient();
  const { squadId } = useMembership();
  const [{ pending, saved, error }, setProgress] = useState<{
    pending?: true;
    saved?: ResultOf<typeof CertificateFields>;
    error?: CombinedError;
  }>({});

  async function download(): Promise<void> {
    setProgress({ pending: true });
    const result = await ('rank' in of
      ? client.mutation(OfMedal, { squadId, ...of })
      : client.mutation(OfChallenge, { squadId, ...of }));
    const certificate = result.data?.certificate;
    if (certificate) saveFile(certificate.fileName, new Blob([certificate.text], { type: 'application/json' }));
    setProgress({ saved: certificate, error: result.error });
  }

  return (
    <div className="certificate unprinted">
      <Button icon="download" disabled={pending} onClick={() => void download()}>
        {t('download')}
      </Button>
      <ErrorNote error={error} />
      {saved && (
        <Dialog title={t('saved')} onClose={() => setProgress({})}>
          <p>{t('check')}</p>
          <code>{`debrief verify ${saved.fileName}`}</code>
          <p>{t('signer')}</p>
          <code>{saved.fingerprint}</code>
          <p className="hint">{t('limits')}</p>
        </Dialog>
      )}
    </div>
  );
}
