import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { MedalNotes, MedalTicks, PointsChange } from '../../components/moments/progress-changes';
import { Differences, VerdictDifferences } from '../../components/moments/differences';
import { Empty, Note, Section } from '../../ui';
import type { AmendmentPreview } from './operations';

/** What the squad stands to lose or gain, before all else. */
export function MedalWarnings({ preview: { medals, blindAt } }: { preview: AmendmentPreview }): ReactNode {
  const t = useTranslations('timeline.amend');
  if (blindAt !== null) return <Note tone="accent">{t('blind', { number: blindAt })}</Note>;
  return <MedalNotes medals={medals} />;
}

export function Consequences({ preview }: { preview: AmendmentPreview }): ReactNode {
  const t = useTranslations();
  const { differences, verdicts, challenges, medals, kept } = preview;
  if (preview.blindAt !== null) return null;
  return (
    <>
      {verdicts.length > 0 && (
        <Section title={t('frame.challenges')}>
          <VerdictDifferences verdicts={verdicts} />
          <PointsChange challenges={challenges} />
        </Section>
      )}
      <MedalTicks medals={medals} />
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
