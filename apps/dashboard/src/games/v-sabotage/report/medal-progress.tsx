import './report.css';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import { isRecord } from '../../../data/type-guards';
import { Loaded, Section } from '../../../ui';
import { MedalArt } from '../medals/medal-art';
import { MedalRow } from '../medals/medal-row';
import { boxesTicked, type Medal, useMedals } from '../medals/medals';
import { XpCards } from '../medals/xp-cards';

/** Known only to the devices that saw the terrain end. */
function useTickedBefore(): number | undefined {
  const state: unknown = useLocation().state;
  return isRecord(state) && typeof state.tickedBefore === 'number' ? state.tickedBefore : undefined;
}

/** How many of a row's ticks lie between two points of the whole track. */
function ticksBetween(medals: Medal[], row: Medal, from: number, to: number): number {
  const start = boxesTicked(medals.filter(({ rank }) => rank < row.rank));
  return Math.max(0, Math.min(to, start + row.ticked) - Math.max(from, start));
}

export function MedalProgress({ points }: { points: number }): ReactNode {
  const t = useTranslations('vSabotage.report');
  const answer = useMedals();
  const before = useTickedBefore() ?? Infinity;

  if (points === 0) return null;
  return (
    <Loaded answer={answer}>
      {({ squad: { medals } }) => {
        const rows = medals.map((medal) => ({ medal, fresh: ticksBetween(medals, medal, before, before + points) }));
        const touched = rows.filter(({ fresh }) => fresh > 0);
        if (touched.length === 0) return <p className="lead">{t('boxes', { count: points })}</p>;
        return (
          <>
            {touched.map(({ medal }) => medal.earned && <EarnedMedal key={medal.rank} medal={medal} />)}
            <Section title={t('boxes', { count: points })}>
              <ul className="rows">
                {touched.map(({ medal, fresh }) => (
                  <MedalRow key={medal.rank} medal={medal} fresh={fresh} />
                ))}
              </ul>
            </Section>
          </>
        );
      }}
    </Loaded>
  );
}

function EarnedMedal({ medal }: { medal: Medal }): ReactNode {
  const t = useTranslations('vSabotage.report');
  return (
    <section className="earned-medal" aria-label={t('medalEarned')}>
      <MedalArt rank={medal.rank} earned />
      <p className="kicker">{t('medalEarned')}</p>
      <h2>{medal.name}</h2>
      {medal.cards.length > 0 && (
        <>
          <p>{t('unlocked', { count: medal.cards.length })}</p>
          <XpCards cards={medal.cards} />
        </>
      )}
      {medal.cards.length === 0 && medal.cardsSource === 'ASSUMED' && <p>{t('unlockedUnknown')}</p>}
    </section>
  );
}
