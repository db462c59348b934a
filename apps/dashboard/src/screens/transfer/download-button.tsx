import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { useFileRequests } from '../../api/use-file-requests';
import { markBackedUp } from '../../device/backups';
import { fileNameOf, saveFile } from '../../device/save-file';
import { CommandButton } from '../../ui';

/** A plain link cannot carry the token, so the file is fetched and then handed to the browser. */
export function DownloadButton({ file, label }: { file: string; label: string }): ReactNode {
  const t = useTranslations('transfer');
  const { squadId, squadName, token } = useMembership();
  const { send, ...request } = useFileRequests();

  async function save(response: Response): Promise<void> {
    saveFile(fileNameOf(squadName, file), await response.blob());
    if (file === 'squad.jsonl.gz') markBackedUp(squadId);
  }

  const headers = { 'debrief-time-zone': Intl.DateTimeFormat().resolvedOptions().timeZone };
  return (
    <CommandButton
      icon="download"
      command={request}
      onClick={() => send({ path: `squads/${squadId}/${file}`, token, headers }, save)}
    >
      {request.pending ? t('preparing') : label}
    </CommandButton>
  );
}
