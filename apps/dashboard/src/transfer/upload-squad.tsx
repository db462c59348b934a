import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { keepPass, type Pass } from '../device/passes';
import { newCommandId } from '../graphql/use-command';
import { Fold } from '../look/screen';
import { squadPath } from '../paths';
import { FileButton } from './file-button';
import { replyOf, useFileRequests } from './files';

export function UploadSquad(): ReactNode {
  const t = useTranslations('transfer.upload');
  const navigate = useNavigate();
  const requests = useFileRequests();
  // If the reply is lost, choosing the file again gets the same token.
  const [commandId] = useState(newCommandId);

  async function enter(response: Response): Promise<void> {
    const pass = await replyOf<Pass>(response);
    keepPass(pass);
    await navigate(squadPath(pass.squadId));
  }

  const upload = (body: File): void =>
    requests.send({ path: 'squads', body, headers: { 'debrief-command-id': commandId } }, enter);
  return (
    <Fold title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <FileButton label={t('choose')} progress={requests} onFile={upload} />
    </Fold>
  );
}
