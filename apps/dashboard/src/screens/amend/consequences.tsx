import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { BeforeAndAfter, Differences, VerdictDifferences } from '../../components/moments/differences';
import { Caption, Empty, Note, Section } from '../../ui';
import type { AmendmentPreview } from './operations';

/** What the squad stands to lose or gain, before all else. */
export function MedalWarnings({ preview: { medals, blindAt } }: { preview: AmendmentPreview }): ReactNode {
  const t = useTranslations('timeline.amend');
  if (blindAt !== null) return <Note tone="accent">{t('blind', { number: blindAt })}</Note>;
  return medals.map(
    ({ before, after: { rank, name, earned } }) =>
      before.earned !== earned && (
        <Note key={rank} tone={earned ? 'good' : 'bad'}>
          <strong>{t(earned ? 'medalGained' : 'medalLost', { name })}</strong>
        </Note>
      ),
  );
}

export function Consequences({ preview }: { preview: AmendmentPreview }): ReactNode {
  const t = useTranslations();
  const { differences, verdicts, challenges, medals, kept } = preview;
  if (preview.blindAt !== null) return null;
  const points = challenges.reduce((sum, { before, after }) => sum + after - before, 0);
  return (
    <>
      {verdicts.length > 0 && (
        <Section title={t('frame.challenges')}>
          <VerdictDifferences verdicts={verdicts} />
          <p className="hint">
            {t('timeline.amend.points', { sign: String(Math.sign(points) + 1), points: Math.abs(points) })}
          </p>
        </Section>
      )}
      {medals.length > 0 && (
        <Section title={t('timeline.amend.medals')}>
          <ul className="rows">
            {medals.map(({ before, after: { rank, name, boxes, ticked } }) => (
              <li key={rank} className="row wrapping">
                <Caption title={name} />
                <BeforeAndAfter before={`${before.ticked}/${boxes}`} after={`${ticked}/${boxes}`} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title={t('timeline.amend.now')}>
        {differences.length > 0 ? (
          <div className="card">
            <Differences differences={differences} />
          </div>
        ) : (
          <Empty>{t('timeline.amend.sameTable')}</Empty>
        )}
        <p className="hint">{t('timeline.amend.kept', { count: kept })}</p>
      </Section>
    </>
  );
}
