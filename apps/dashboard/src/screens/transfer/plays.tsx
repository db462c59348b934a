import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { dayOf } from '../../components/play-details/play';
import { Button, Caption, Choice, Dialog, IconButton, Note, Stamp, TextField, useDay } from '../../ui';
import { MissionField, ResultField, SameField } from './play-fields';
import {
  type FoundPlay,
  missionsFor,
  type MissionsByGame,
  type Named,
  type PlayAnswers,
  type ShownPlay,
} from './preview';
import { ResultStamp } from './result-stamp';
import type { Answers } from './use-answers';

/** A year that is still being typed is earlier. */
const EARLIEST_DAY = '1970-01-01';

interface PlayProps<Play> {
  /** Before any answer. */
  asked: Play;
  answers: Answers;
  missions: MissionsByGame;
}

interface PlayInHand<Play> {
  play: Play;
  choices: Named[];
  words: { title: string; detail: string };
  change: (change: Partial<PlayAnswers>) => void;
}

function usePlay<Play extends ShownPlay>({ asked, answers, missions }: PlayProps<Play>): PlayInHand<Play> {
  const day = useDay();
  const [play, choices] = [answers.answered(asked), missionsFor(asked, missions)];
  const title = choices.find(({ id }) => id === play.mission)?.name ?? play.gameName;
  const detail = [day(play.date ?? play.input.date), ...play.labels].join(' · ');
  return { play, choices, words: { title, detail }, change: (change) => answers.answer([asked], change) };
}

function Written({ play: { written, input, warnings } }: { play: ShownPlay }): ReactNode {
  const t = useTranslations('transfer.review');
  return (
    <>
      {written && <p className="hint">{t('written', { written })}</p>}
      {input.comment && (
        <p className="play-note" dir="auto">
          {input.comment}
        </p>
      )}
      {warnings.map((warning) => (
        <Note key={warning}>{warning}</Note>
      ))}
    </>
  );
}

export function LeaveOut({ asked, answers }: Omit<PlayProps<FoundPlay>, 'missions'>): ReactNode {
  const t = useTranslations('transfer.review');
  const { leftOut = false } = answers.answered(asked);
  return (
    <Choice label={t('leaveOut')} checked={leftOut} onChange={() => answers.answer([asked], { leftOut: !leftOut })} />
  );
}

export function UnderstoodPlay(props: PlayProps<FoundPlay>): ReactNode {
  const t = useTranslations('transfer.review');
  const { play, choices, words, change } = usePlay(props);
  const [editing, setEditing] = useState(false);
  return (
    <li className="row logged-play">
      <Caption {...words} />
      {play.leftOut ? <Stamp>{t('leftOut')}</Stamp> : <ResultStamp result={play.result ?? 'UNKNOWN'} />}
      <IconButton icon="pencil" label={t('change', { name: words.title })} onClick={() => setEditing(true)} />
      {play.warnings.length > 0 && <small className="hint">{play.warnings.join(' ')}</small>}
      {editing && (
        <Dialog title={play.gameName} onClose={() => setEditing(false)}>
          <Written play={play} />
          <MissionField value={play.mission} missions={choices} onChange={(mission) => change({ mission })} />
          <ResultField value={play.result} onChange={(result) => change({ result })} />
          <LeaveOut {...props} />
          <Button tone="primary" onClick={() => setEditing(false)}>
            {t('done')}
          </Button>
        </Dialog>
      )}
    </li>
  );
}

interface OpenPlayProps extends PlayProps<ShownPlay> {
  /** What is asked first. */
  first?: ReactNode;
  /** It may not be imported at all, so its mission and result can wait. */
  undecided?: boolean;
  children?: ReactNode;
}

/** Asks for the mission and the result where they are unknown. */
export function OpenPlay(props: OpenPlayProps): ReactNode {
  const { asked, first, undecided, children } = props;
  const { play, choices, words, change } = usePlay(props);
  const asks = !undecided && !play.leftOut;
  return (
    <li className="card stack">
      <div className="spread logged-play">
        <Caption title={asked.mission === null ? play.gameName : words.title} detail={words.detail} />
        {asked.result && <ResultStamp result={asked.result} />}
      </div>
      <Written play={play} />
      {first}
      {asks && asked.mission === null && (
        <MissionField value={play.mission} missions={choices} onChange={(mission) => change({ mission })} />
      )}
      {asks && asked.result === null && (
        <ResultField value={play.result} hint={play.doubt} onChange={(result) => change({ result })} />
      )}
      {children}
    </li>
  );
}

/** One that is dated in the future, or that the squad may have already. */
export function DoubtfulPlay(props: PlayProps<FoundPlay>): ReactNode {
  const t = useTranslations('transfer.review');
  const { play, change } = usePlay(props);
  const [today] = useState(() => dayOf(Date.now()));
  const [typed, setTyped] = useState('');

  function type(text: string): void {
    setTyped(text);
    change({ date: text >= EARLIEST_DAY && text <= today ? text : undefined });
  }

  const questions = (
    <>
      {play.similar !== null && (
        <>
          <Note>{play.similar}</Note>
          <SameField legend={t('isSame')} value={play.isSame} onChange={(isSame) => change({ isSame })} />
          {play.isSame && <p className="hint">{play.changes.length > 0 ? play.changes.join(' · ') : t('notAdded')}</p>}
        </>
      )}
      {play.futureDate !== null && !play.isSame && (
        <>
          {play.date !== null && (
            <TextField label={t('realDate')} type="date" max={today} value={typed} onChange={type} />
          )}
          <Choice
            label={t('undated')}
            checked={play.date === null}
            onChange={(undated) => (undated ? change({ date: null }) : type(typed))}
          />
        </>
      )}
    </>
  );
  return <OpenPlay {...props} first={questions} undecided={play.similar !== null && play.isSame !== false} />;
}

/** One that the squad has, and that the file now tells otherwise. */
export function ChangedPlay(props: PlayProps<FoundPlay>): ReactNode {
  const { play, words, change } = usePlay(props);
  const day = useDay();
  return (
    <li>
      <Choice
        label={`${words.title} · ${day(play.input.date)}`}
        detail={play.changes.join(' · ')}
        checked={!play.leftOut}
        onChange={(taken) => change({ leftOut: !taken })}
      />
    </li>
  );
}
