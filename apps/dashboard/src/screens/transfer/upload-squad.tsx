import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { keepUntilAnswered, markAnswered } from '../../api/unanswered';
import { type Credential, saveCredential } from '../../device/credentials';
import { squadPath } from '../../navigation/paths';
import { Collapsible } from '../../ui';
import { FileButton } from './file-button';
import { replyOf, useFileRequests } from './use-file-requests';

export function UploadSquad(): ReactNode {
  const t = useTranslations('transfer.upload');
  const navigate = useNavigate();
  const requests = useFileRequests();

  function upload(body: File): void {
    // If the reply is lost, choosing the file again gets the same token.
    const { commandId } = keepUntilAnswered('UploadSquad', 'any file');
    requests.send({ path: 'squads', body, headers: { 'debrief-command-id': commandId } }, async (response) => {
      const credential = await replyOf<Credential>(response);
      saveCredential(credential);
      markAnswered(commandId);
      await navigate(squadPath(credential.squadId));
    });
  }

  return (
    <Collapsible title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <FileButton label={t('choose')} progress={requests} onFile={upload} />
    </Collapsible>
  );
}
