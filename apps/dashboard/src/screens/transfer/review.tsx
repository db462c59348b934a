import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { filesPath } from '../../navigation/paths';
import { BottomBar, Button, ButtonLink, Caption, Collapsible, Empty, ErrorNote, Section, useDay } from '../../ui';
import { AnswersForAll } from './answers-for-all';
import { LongList } from './long-list';
import { OpenPlay, UnderstoodPlay } from './plays';
import { type FoundPlay, type ImportPreview, inputOf, keyOf, type Named, type PlayAnswers } from './preview';
import { useImport } from './use-import';

/** What was understood, what is still to be filled in, and what was skipped. Nothing is saved before the button. */
export function Review({ preview }: { preview: ImportPreview }): ReactNode {
  const t = useTranslations('transfer.review');
  const { squadId } = useMembership();
  const [answers, setAnswers] = useState<Partial<Record<string, Partial<PlayAnswers>>>>({});
  const { saved, progress, error, start } = useImport();

  const answered = (play: FoundPlay): FoundPlay => ({ ...play, ...answers[keyOf(play)] });
  function answer(plays: readonly FoundPlay[], change: Partial<PlayAnswers>): void {
    const changed = plays.map((play) => [keyOf(play), { ...answers[keyOf(play)], ...change }] as const);
    setAnswers({ ...answers, ...Object.fromEntries(changed) });
  }
  const propsOf = (play: FoundPlay): Parameters<typeof UnderstoodPlay>[0] => ({
    play: answered(play),
    missions: missionsFor(play, preview),
    onChange: (change) => answer([play], change),
  });

  const fresh = preview.plays.filter((play) => !play.alreadyHere);
  const waiting = fresh.filter((play) => !saved.has(keyOf(play)));
  const understood = waiting.filter((play) => inputOf(play).length > 0);
  const open = waiting.filter((play) => inputOf(play).length === 0);
  const ready = waiting.map(answered).flatMap(inputOf);
  const unanswered = open.map(answered).filter((play) => inputOf(play).length === 0).length;
  const added = fresh.length - waiting.length;

  return (
    <>
      {fresh.length === 0 && <Empty>{t(preview.plays.length > 0 ? 'nothingNew' : 'nothingOurs')}</Empty>}
      {open.length > 0 && (
        <Section title={t('open', { count: open.length })}>
          <AnswersForAll open={open} answered={answered} preview={preview} onChange={answer} />
          <LongList items={open} className="stack">
            {(play) => <OpenPlay key={keyOf(play)} asked={play} {...propsOf(play)} />}
          </LongList>
        </Section>
      )}
      {understood.length > 0 && (
        <Section title={t('understood', { count: understood.length })}>
          <LongList items={understood}>{(play) => <UnderstoodPlay key={keyOf(play)} {...propsOf(play)} />}</LongList>
        </Section>
      )}
      <Skipped preview={preview} />
      <BottomBar>
        <ErrorNote error={error} />
        <p role="status">
          {progress ? t('progress', progress) : added > 0 && t('added', { count: added })}{' '}
          {!progress && unanswered > 0 && t('unanswered', { count: unanswered })}
        </p>
        {progress && <progress value={progress.done} max={progress.total} aria-label={t('progress', progress)} />}
        {ready.length > 0 && (
          <Button tone="primary" disabled={progress !== null} onClick={() => start(ready)}>
            {t('import', { count: ready.length })}
          </Button>
        )}
        {ready.length === 0 && (
          <ButtonLink tone={added > 0 ? 'primary' : 'plain'} to={filesPath(squadId)}>
            {t('done')}
          </ButtonLink>
        )}
      </BottomBar>
    </>
  );
}

function missionsFor({ candidates, input }: FoundPlay, { missions }: ImportPreview): Named[] {
  const others = missions[input.game]?.filter(({ id }) => !candidates.some((each) => each.id === id)) ?? [];
  return [...candidates, ...others];
}

function Skipped({ preview: { skipped, plays } }: { preview: ImportPreview }): ReactNode {
  const t = useTranslations('transfer.review');
  const ours = skipped.filter(({ otherGame }) => !otherGame);
  const others = skipped.filter(({ otherGame }) => otherGame);
  const alreadyHere = plays.filter((play) => play.alreadyHere).length;
  if (skipped.length + alreadyHere === 0) return null;
  return (
    <Section title={t('skipped', { count: skipped.length + alreadyHere })}>
      {alreadyHere > 0 && <p>{t('alreadyHere', { count: alreadyHere })}</p>}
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
