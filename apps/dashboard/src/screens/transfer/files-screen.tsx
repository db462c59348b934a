import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { saveFile } from '../../device/save-file';
import { importPath, squadPath } from '../../navigation/paths';
import { AddressForm, ButtonLink, Collapsible, CommandButton, Screen, Section } from '../../ui';
import { ImportedPlays } from './imported-plays';
import { useFileRequests } from './use-file-requests';

export default function FilesScreen(): ReactNode {
  const t = useTranslations('transfer');
  const { squadId, squadName, isOwner, canWrite } = useMembership();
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
          <Section title={t('move.title')}>
            <p className="hint">{t(isOwner ? 'move.hint' : 'move.ownerOnly')}</p>
            {isOwner && <DownloadButton file="squad.jsonl.gz" label={t('move.download')} />}
            <FollowSquad />
          </Section>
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

function originOf(typed: string): string | undefined {
  try {
    const { origin, protocol } = new URL(typed.includes('://') ? typed : `http://${typed}`);
    return /^https?:$/.test(protocol) && origin !== location.origin ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** A token still works where its squad has moved, but a browser keeps it for one address. No server is sent a fragment. */
function FollowSquad(): ReactNode {
  const t = useTranslations('transfer.follow');
  const { token } = useMembership();

  function go(address: string): boolean {
    const origin = originOf(address.trim());
    if (origin) location.assign(`${origin}/arrive#${token}`);
    return origin !== undefined;
  }

  return (
    <Collapsible title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <AddressForm label={t('address')} submit={t('go')} invalid={t('notAnAddress')} onOpen={go} />
    </Collapsible>
  );
}

/** A plain link cannot carry the token, so the file is fetched and then handed to the browser. */
function DownloadButton({ file, label }: { file: string; label: string }): ReactNode {
  const t = useTranslations('transfer');
  const { squadId, squadName, token } = useMembership();
  const { send, ...request } = useFileRequests();

  async function save(response: Response): Promise<void> {
    saveFile(`${squadName.replace(/[^\p{L}\p{N}]+/gu, '-')}-${file}`.replace(/^-+/, ''), await response.blob());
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
