import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { keepUntilAnswered, markAnswered } from '../../api/unanswered';
import { replyOf, useFileRequests } from '../../api/use-file-requests';
import { markBackedUp } from '../../device/backups';
import { type Credential, credentials, saveCredential } from '../../device/credentials';
import { isSite } from '../../device/site';
import { squadPath } from '../../navigation/paths';
import { Collapsible, Note } from '../../ui';
import { FileButton } from './file-button';

type Arrived = Credential & { outcome: 'arrived' | 'updated' | 'unchanged' };

/** Brings in a squad's file: a new squad, or what is new of one that is here. */
export function UploadSquad({ title, token }: { title: string; token?: string }): ReactNode {
  const t = useTranslations('transfer.upload');
  const navigate = useNavigate();
  const requests = useFileRequests();
  const [arrived, setArrived] = useState<Arrived>();

  async function enter(response: Response, commandId: string): Promise<void> {
    const { outcome, ...credential } = await replyOf<Arrived>(response);
    // The copy and the last table are kept under the token, so one that still works here is kept too.
    const keepsToken = outcome !== 'arrived' && credentials.read().some((it) => it.squadId === credential.squadId);
    if (!keepsToken) saveCredential(credential);
    if (isSite && outcome === 'arrived') markBackedUp(credential.squadId);
    markAnswered(commandId);
    if (outcome === 'arrived') await navigate(squadPath(credential.squadId));
    else setArrived({ outcome, ...credential });
  }

  function upload(body: File, as = token): void {
    // If the reply is lost, choosing the file again gets the same token.
    const { commandId } = keepUntilAnswered('UploadSquad', `${body.name} ${body.size}`);
    setArrived(undefined);
    requests.send(
      { path: 'squads', body, token: as, headers: { 'debrief-command-id': commandId } },
      (response) => enter(response, commandId),
      // A server adds to a squad only for its owner, and says which squad the file holds.
      ({ graphQLErrors: [first] }) => {
        const held = credentials.read().find(({ squadId }) => squadId === first?.extensions.squadId);
        if (held && !as) upload(body, held.token);
      },
    );
  }

  return (
    <Collapsible title={title}>
      <p className="hint">{t('hint')}</p>
      <FileButton label={t('choose')} progress={requests} onFile={(file) => upload(file)} />
      {arrived && (
        <Note tone="good">
          {t(arrived.outcome === 'updated' ? 'updated' : 'unchanged')}{' '}
          <Link to={squadPath(arrived.squadId)}>{arrived.name}</Link>
        </Note>
      )}
    </Collapsible>
  );
}
