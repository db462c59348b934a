import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { Button } from '../look/button';
import { Problem } from '../look/loaded';
import { useFileRequests } from './files';
import { useToken } from './use-token';

const KEEP_MS = 60_000;

/** A plain link cannot carry the token, so the file is fetched and then handed to the browser. */
export function DownloadButton({ file, label }: { file: string; label: string }): ReactNode {
  const t = useTranslations('transfer');
  const { squadId, squadName } = useMembership();
  const token = useToken();
  const { send, pending, error } = useFileRequests();

  async function save(response: Response): Promise<void> {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await response.blob());
    link.download = `${squadName.replace(/[^\p{L}\p{N}]+/gu, '-')}-${file}`.replace(/^-+/, '');
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  }

  const headers = { 'debrief-time-zone': Intl.DateTimeFormat().resolvedOptions().timeZone };
  return (
    <>
      <Button
        icon="download"
        disabled={pending}
        onClick={() => send({ path: `squads/${squadId}/${file}`, token, headers }, save)}
      >
        {pending ? t('preparing') : label}
      </Button>
      <Problem error={error} />
    </>
  );
}
