import { type ReactNode, useEffect, useState } from 'react';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import { onChange } from '../../api/changes';
import { useMembership } from '../../api/membership';
import { useFileRequests } from '../../api/use-file-requests';
import { backups, markBackedUp } from '../../device/backups';
import { fileNameOf, saveFile } from '../../device/save-file';
import { isSite } from '../../device/site';
import { useStored } from '../../device/stored';
import { Caption, CommandButton } from '../../ui';

/** A share sheet on Android takes text, but no gzip file. */
export const canShare = (): boolean =>
  'canShare' in navigator && navigator.canShare({ files: [new File([''], 'backup.txt', { type: 'text/plain' })] });

/** Only a squad that lives on this device needs it: a server makes its own backups. */
export function BackupButton(): ReactNode {
  return isSite && <Backup />;
}

function Backup(): ReactNode {
  const t = useTranslations('device.backup');
  const [format, now] = [useFormatter(), useNow({ updateInterval: 60_000 })];
  const { squadId, squadName, token } = useMembership();
  const last = useStored(backups)[squadId];
  const { send, ...request } = useFileRequests();
  // A browser opens its share sheet only just after a tap, so a file that took too long waits for a second one.
  const [ready, setReady] = useState<File>();
  useEffect(() => onChange(() => setReady(undefined)), []);
  const markDone = (): void => markBackedUp(squadId);

  function download(file: File): void {
    saveFile(file.name, file);
    markDone();
  }

  async function share(file: File, onRefused: (file: File) => void): Promise<void> {
    setReady(undefined);
    await navigator.share({ files: [file] }).then(markDone, (error: unknown) => {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) onRefused(file);
    });
  }

  function backUp(): void {
    const [path, ending] = canShare() ? ['squad.jsonl', 'txt'] : ['squad.jsonl.gz', 'jsonl.gz'];
    const name = fileNameOf(squadName, `${new Date().toLocaleDateString('sv')}.debrief.${ending}`);
    send({ path: `squads/${squadId}/${path}`, token }, async (response) => {
      const file = new File([await response.blob()], name, { type: canShare() ? 'text/plain' : 'application/gzip' });
      if (canShare()) await share(file, setReady);
      else download(file);
    });
  }

  const at = last === undefined ? undefined : new Date(last);
  const age = at ? t('last', { when: format.relativeTime(at, at > now ? at : now) }) : t('never');
  return (
    <CommandButton icon="download" command={request} onClick={() => (ready ? void share(ready, download) : backUp())}>
      <Caption title={t(ready ? 'ready' : request.pending ? 'preparing' : 'title')} detail={age} />
    </CommandButton>
  );
}
