import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { keepPass, type Pass } from '../device/passes';
import { keepUntilAnswered, markAnswered } from '../graphql/unanswered';
import { Fold } from '../look/screen';
import { squadPath } from '../paths';
import { FileButton } from './file-button';
import { replyOf, useFileRequests } from './files';

export function UploadSquad(): ReactNode {
  const t = useTranslations('transfer.upload');
  const navigate = useNavigate();
  const requests = useFileRequests();

  function upload(body: File): void {
    // If the reply is lost, choosing the file again gets the same token.
    const { commandId } = keepUntilAnswered('UploadSquad', 'any file');
    requests.send({ path: 'squads', body, headers: { 'debrief-command-id': commandId } }, async (response) => {
      const pass = await replyOf<Pass>(response);
      keepPass(pass);
      markAnswered(commandId);
      await navigate(squadPath(pass.squadId));
    });
  }

  return (
    <Fold title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <FileButton label={t('choose')} progress={requests} onFile={upload} />
    </Fold>
  );
}
