import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { Points } from '../../components/challenges/points';
import type { GameName } from '../../navigation/game-name';
import { momentPath, timelinePath } from '../../navigation/paths';
import { Caption, Collapsible, Empty, RowLink, Section } from '../../ui';

export const PointFields = graphql(`
  fragment PointFields on PointsEarned {
    at
    points
    total
    box
    campaignId
    moment
    challenge {
      id
      title
    }
  }
`);

const DAY_MS = 86_400_000;

export function PointsOverTime({
  game,
  points,
}: {
  game: GameName;
  points: ResultOf<typeof PointFields>[];
}): ReactNode {
  const t = useTranslations('statistics.points');
  const format = useFormatter();
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last)
    return (
      <Section title={t('title')}>
        <Empty>{t('none')}</Empty>
      </Section>
    );

  const [start, end] = [Date.parse(first.at), Date.parse(last.at)];
  const withinADay = end - start < DAY_MS;
  const when = (at: number): string =>
    format.dateTime(at, withinADay ? { dateStyle: 'medium', timeStyle: 'short' } : { dateStyle: 'medium' });
  const xOf = (at: string): number => (end === start ? 50 : 4 + ((Date.parse(at) - start) / (end - start)) * 90);
  const steps = points.map(({ at, total }) => `H${xOf(at)}V${100 - (total / last.total) * 94}`).join('');
  const summary = t('summary', { game: game.id, total: last.total, count: points.length });

  return (
    <Section title={t('title')}>
      <figure className="points-chart card">
        <figcaption>{summary}</figcaption>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path className="area" d={`M0 100${steps}H100V100Z`} />
          <path className="line" d={`M0 100${steps}H100`} />
        </svg>
        <p className="spread hint">
          <span>{when(start)}</span>
          {when(end) !== when(start) && <span>{when(end)}</span>}
        </p>
      </figure>
      <Collapsible title={t('steps')}>
        <ol className="rows">
          {points.toReversed().map(({ challenge, box, points: gained, total, at, campaignId, moment }) => (
            <RowLink
              key={`${challenge.id} ${box ?? ''}`}
              to={moment === null ? timelinePath(campaignId) : momentPath(campaignId, moment)}
            >
              <Points points={gained} earned />
              <Caption title={challenge.title} detail={t('step', { when: when(Date.parse(at)), total })} />
            </RowLink>
          ))}
        </ol>
      </Collapsible>
    </Section>
  );
}
