import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Caption, Collapsible, Empty, Section, useDay } from '../../ui';
import { AnswersForAll, SameForAll } from './answers-for-all';
import { LongList } from './long-list';
import { ChangedPlay, DoubtfulPlay, LeaveOut, OpenPlay, UnderstoodPlay } from './plays';
import { awaitsAnswer, changesFor, type ImportPreview, isIncomplete, keyOf } from './preview';
import { SaveBar } from './save-bar';
import type { Answers } from './use-answers';
import { useImport } from './use-import';

/** What was understood, what is to be checked or filled in, and what was skipped. Nothing is saved before the button. */
export function Review({ preview, answers }: { preview: ImportPreview; answers: Answers }): ReactNode {
  const t = useTranslations('transfer.review');
  const saving = useImport();
  const shared = { answers, missions: preview.missions };

  const saved = new Set(saving.saved.map(({ key }) => key));
  const news = preview.plays.filter((play) => !play.alreadyHere || play.correction);
  const waiting = news.filter((play) => !saved.has(keyOf(play)));
  const changed = waiting.filter((play) => play.alreadyHere);
  const fresh = waiting.filter((play) => !play.alreadyHere);
  const doubtful = fresh.filter(awaitsAnswer);
  const open = fresh.filter((play) => !awaitsAnswer(play) && isIncomplete(play));
  const understood = fresh.filter((play) => !awaitsAnswer(play) && !isIncomplete(play));

  return (
    <>
      {news.length === 0 && <Empty>{t(preview.plays.length > 0 ? 'nothingNew' : 'nothingOurs')}</Empty>}
      {doubtful.length > 0 && (
        <Section title={t('doubtful', { count: doubtful.length })}>
          <SameForAll plays={doubtful} answers={answers} />
          <LongList items={doubtful} className="stack">
            {(play) => <DoubtfulPlay key={keyOf(play)} asked={play} {...shared} />}
          </LongList>
        </Section>
      )}
      {open.length > 0 && (
        <Section title={t('open', { count: open.length })}>
          <p className="hint">{t('later')}</p>
          <AnswersForAll open={open} {...shared} />
          <LongList items={open} className="stack">
            {(play) => (
              <OpenPlay key={keyOf(play)} asked={play} {...shared}>
                <LeaveOut asked={play} answers={answers} />
              </OpenPlay>
            )}
          </LongList>
        </Section>
      )}
      {changed.length > 0 && (
        <Section title={t('changed', { count: changed.length })}>
          <p className="hint">{t('changedHint')}</p>
          <LongList items={changed} className="stack">
            {(play) => <ChangedPlay key={keyOf(play)} asked={play} {...shared} />}
          </LongList>
        </Section>
      )}
      {understood.length > 0 && (
        <Section title={t('understood', { count: understood.length })}>
          <LongList items={understood}>
            {(play) => <UnderstoodPlay key={keyOf(play)} asked={play} {...shared} />}
          </LongList>
        </Section>
      )}
      <Skipped preview={preview} />
      <SaveBar
        saving={saving}
        ready={waiting.map(answers.answered).flatMap(changesFor)}
        unanswered={doubtful.map(answers.answered).filter(awaitsAnswer).length}
      />
    </>
  );
}

function Skipped({ preview: { skipped, plays } }: { preview: ImportPreview }): ReactNode {
  const t = useTranslations('transfer.review');
  const ours = skipped.filter(({ otherGame }) => !otherGame);
  const others = skipped.filter(({ otherGame }) => otherGame);
  const alreadyHere = plays.filter((play) => play.alreadyHere && !play.correction).length;
  const discarded = plays.filter((play) => play.discarded).length;
  if (skipped.length + alreadyHere === 0) return null;
  return (
    <Section title={t('skipped', { count: skipped.length + alreadyHere })}>
      {alreadyHere > 0 && (
        <p>
          {t('alreadyHere', { count: alreadyHere })} {discarded > 0 && t('discarded', { count: discarded })}
        </p>
      )}
      {ours.length > 0 && <Rows skipped={ours} />}
      {others.length > 0 && (
        <Collapsible title={t('otherGames', { count: others.length })}>
          <p className="hint">{t('notKept')}</p>
          <Rows skipped={others} />
        </Collapsible>
      )}
    </Section>
  );
}

function Rows({ skipped }: Pick<ImportPreview, 'skipped'>): ReactNode {
  const day = useDay();
  return (
    <LongList items={skipped}>
      {({ place, date, reason }) => (
        <li key={place} className="row">
          <Caption title={reason} detail={date ? `${place} · ${day(date)}` : place} />
        </li>
      )}
    </LongList>
  );
}
