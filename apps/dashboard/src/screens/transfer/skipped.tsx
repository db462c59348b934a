import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Caption, Collapsible, Section } from '../../ui';
import { LongList } from './long-list';
import type { ImportPreview } from './preview';
import { useDay } from './use-day';

export function Skipped({ preview: { skipped, plays } }: { preview: ImportPreview }): ReactNode {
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
