import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, Caption, Choice, Choices, Dialog, IconButton, Stamp, useDay } from '../../ui';
import { MissionField, ResultField } from './play-fields';
import type { FoundPlay, Named, PlayAnswers } from './preview';
import { ResultStamp } from './result-stamp';

interface PlayProps {
  play: FoundPlay;
  missions: readonly Named[];
  onChange: (change: Partial<PlayAnswers>) => void;
}

function useWords({ play, missions }: PlayProps): { title: string; detail: string } {
  const day = useDay();
  const title = missions.find(({ id }) => id === play.mission)?.name ?? play.gameName;
  return { title, detail: [day(play.input.date), ...play.labels].join(' · ') };
}

function Written({ play: { written, input } }: Pick<PlayProps, 'play'>): ReactNode {
  const t = useTranslations('transfer.review');
  return (
    <>
      {written && <p className="hint">{t('written', { written })}</p>}
      {input.comment && (
        <p className="play-note" dir="auto">
          {input.comment}
        </p>
      )}
    </>
  );
}

export function UnderstoodPlay(props: PlayProps): ReactNode {
  const { play, missions, onChange } = props;
  const t = useTranslations('transfer.review');
  const words = useWords(props);
  const [editing, setEditing] = useState(false);
  return (
    <li className="row logged-play">
      <Caption {...words} />
      {play.leftOut ? <Stamp>{t('leftOut')}</Stamp> : play.result && <ResultStamp result={play.result} />}
      <IconButton icon="pencil" label={t('change', { name: words.title })} onClick={() => setEditing(true)} />
      {editing && (
        <Dialog title={play.gameName} onClose={() => setEditing(false)}>
          <Written play={play} />
          <MissionField value={play.mission} missions={missions} onChange={(mission) => onChange({ mission })} />
          <ResultField value={play.result} onChange={(result) => onChange({ result })} />
          <Choices legend={t('notThis')}>
            <Choice
              label={t('leaveOut')}
              checked={play.leftOut ?? false}
              onChange={(leftOut) => onChange({ leftOut })}
            />
          </Choices>
          <Button tone="primary" onClick={() => setEditing(false)}>
            {t('done')}
          </Button>
        </Dialog>
      )}
    </li>
  );
}

/** `asked` is the play as the log left it. */
export function OpenPlay({ asked, ...props }: PlayProps & { asked: PlayAnswers }): ReactNode {
  const { play, missions, onChange } = props;
  const { title, detail } = useWords(props);
  return (
    <li className="card stack">
      <Caption title={asked.mission === null ? play.gameName : title} detail={detail} />
      <Written play={play} />
      {asked.mission === null && (
        <MissionField value={play.mission} missions={missions} onChange={(mission) => onChange({ mission })} />
      )}
      {asked.result === null ? (
        <ResultField value={play.result} hint={play.doubt} onChange={(result) => onChange({ result })} />
      ) : (
        <p>
          <ResultStamp result={asked.result} />
        </p>
      )}
    </li>
  );
}
