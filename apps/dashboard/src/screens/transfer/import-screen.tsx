import './transfer.css';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { replyOf, useFileRequests } from '../../api/use-file-requests';
import { filesPath } from '../../navigation/paths';
import { Button, Note, Screen, Section, useDay } from '../../ui';
import { FileButton } from './file-button';
import type { DateOrder, DateQuestion, ImportPreview } from './preview';
import { Review } from './review';
import { useAnswers } from './use-answers';

interface Reading {
  number: number;
  files: readonly File[];
  dates: DateOrder | undefined;
  reply: ImportPreview | DateQuestion;
}

/** As a blob, which can also be handed to the engine on this device. */
async function formOf(files: readonly File[]): Promise<{ body: Blob; type: string }> {
  const form = new FormData();
  for (const file of files) form.append('file', file);
  const encoded = new Response(form);
  return { type: encoded.headers.get('content-type') ?? '', body: await encoded.blob() };
}

export default function ImportScreen(): ReactNode {
  const t = useTranslations('transfer');
  const { squadId, token } = useMembership();
  const requests = useFileRequests();
  const [reading, setReading] = useState<Reading>();

  async function read(files: readonly File[], dates?: DateOrder): Promise<void> {
    // A file that was moved or changed since it was chosen cannot be read again. The server then says that none came.
    const { body, type } = await formOf(files).catch(() => formOf([]));
    const headers = { 'content-type': type, ...(dates && { 'debrief-dates': dates }) };
    requests.send({ path: `squads/${squadId}/play-log`, token, body, headers }, async (response) => {
      setReading({
        number: (reading?.number ?? 0) + 1,
        files,
        dates,
        reply: await replyOf<Reading['reply']>(response),
      });
    });
  }

  function startWith(...files: File[]): void {
    setReading(undefined);
    void read(files);
  }

  const [first, second] = reading?.files ?? [];
  const kicker = second ? t('import.files', { count: reading?.files.length ?? 0 }) : first?.name;
  return (
    <Screen title={t('import.title')} kicker={kicker} back={{ to: filesPath(squadId), label: t('title') }} narrow>
      <div className="stack">
        {!reading && (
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
          multiple
          label={t(reading ? 'import.another' : 'import.choose')}
          tone={reading ? 'plain' : 'primary'}
          progress={requests}
          onFile={startWith}
        />
      </div>
      {reading && <Reply reading={reading} pending={requests.pending} read={(...sent) => void read(...sent)} />}
    </Screen>
  );
}

/** Its answers outlast the adding of a file. */
function Reply(props: {
  reading: Reading;
  pending: boolean;
  read: (files: readonly File[], dates?: DateOrder) => void;
}): ReactNode {
  const {
    reading: { number, files, dates, reply },
    pending,
    read,
  } = props;
  const t = useTranslations('transfer.import');
  const day = useDay();
  const answers = useAnswers();
  if ('question' in reply) {
    return (
      <Section title={t('whichDay')}>
        <p>{reply.question}</p>
        <div className="pair">
          {(['day-first', 'month-first'] as const).map((order) => (
            <Button key={order} waiting={pending} onClick={() => read(files, order)}>
              {day(reply.readings[order], 'long')}
            </Button>
          ))}
        </div>
      </Section>
    );
  }
  return (
    <>
      {reply.notices.length > 0 && (
        <Section title={t('missing')}>
          {reply.notices.map((notice) => (
            <Note key={notice}>{notice}</Note>
          ))}
          <FileButton
            multiple
            beside={files}
            label={t('add')}
            progress={{ pending, error: undefined }}
            onFile={(...more) => read([...files, ...more], dates)}
          />
        </Section>
      )}
      <Review key={number} preview={reply} answers={answers} />
    </>
  );
}
