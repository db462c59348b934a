import './transfer.css';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { filesPath } from '../../navigation/paths';
import { Button, Screen, Section, useDay } from '../../ui';
import { FileButton } from './file-button';
import type { DateOrder, DateQuestion, ImportPreview } from './preview';
import { Review } from './review';
import { replyOf, useFileRequests } from '../../api/use-file-requests';

interface Reading {
  number: number;
  file: File;
  reply: ImportPreview | DateQuestion;
}

export default function ImportScreen(): ReactNode {
  const t = useTranslations('transfer');
  const day = useDay();
  const { squadId, token } = useMembership();
  const requests = useFileRequests();
  const [reading, setReading] = useState<Reading>();

  function read(file: File, dates?: DateOrder): void {
    const headers = dates && { 'debrief-dates': dates };
    if (!dates) setReading(undefined);
    requests.send({ path: `squads/${squadId}/play-log`, token, body: file, headers }, async (response) => {
      setReading({ number: (reading?.number ?? 0) + 1, file, reply: await replyOf<Reading['reply']>(response) });
    });
  }

  const { file, reply } = reading ?? {};
  return (
    <Screen title={t('import.title')} kicker={file?.name} back={{ to: filesPath(squadId), label: t('title') }} narrow>
      <div className="stack">
        {!reply && (
          <>
            <p>{t('import.pitch')}</p>
            <ul className="bullets">
              <li>{t('import.bgStats')}</li>
              <li>{t('import.bgg')}</li>
              <li>{t('import.csv')}</li>
            </ul>
            <p className="hint">{t('import.attested')}</p>
          </>
        )}
        <FileButton
          label={t(reply ? 'import.another' : 'import.choose')}
          tone={reply ? 'plain' : 'primary'}
          progress={requests}
          onFile={read}
        />
      </div>
      {file && reply && 'question' in reply && (
        <Section title={t('import.whichDay')}>
          <p>{reply.question}</p>
          <div className="pair">
            {(['day-first', 'month-first'] as const).map((order) => (
              <Button key={order} disabled={requests.pending} onClick={() => read(file, order)}>
                {day(reply.readings[order], 'long')}
              </Button>
            ))}
          </div>
        </Section>
      )}
      {reply && 'plays' in reply && <Review key={reading?.number} preview={reply} />}
    </Screen>
  );
}
