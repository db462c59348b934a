import { areaY, gridY, lineY, type PlotOptions } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { Points } from '../../components/challenges/points';
import type { GameName } from '../../navigation/game-name';
import { momentPath, timelinePath } from '../../navigation/paths';
import { Caption, Collapsible, Empty, RowLink, Section } from '../../ui';
import { Chart } from './chart';
import { ViewLink } from './view-link';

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
const MINUTE_MS = 60_000;
const MARGIN = 0.04;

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
  // The line starts from nothing a little before the first points, and runs on a little after the last.
  const margin = Math.max((end - start) * MARGIN, MINUTE_MS);
  const steps = [
    { at: start - margin, total: 0 },
    ...points.map(({ at, total }) => ({ at: Date.parse(at), total })),
    { at: end + margin, total: last.total },
  ];
  const line = { x: 'at', curve: 'step-after' } as const;
  const tick = (at: Date): string =>
    format.dateTime(at, withinADay ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' });
  const options = (): PlotOptions => ({
    marginTop: 8,
    marginLeft: 34,
    marginRight: 28,
    x: { type: 'time', label: null, ticks: 3, tickFormat: tick },
    y: { label: null, ticks: Math.min(last.total, 4), tickFormat: 'd', tickSize: 0 },
    marks: [
      gridY({ ticks: Math.min(last.total, 4), strokeOpacity: 0.25 }),
      areaY(steps, { ...line, y1: 0, y2: 'total', fill: 'var(--accent)', fillOpacity: 0.18 }),
      lineY(steps, { ...line, y: 'total', stroke: 'var(--accent)', strokeWidth: 2.5 }),
    ],
  });
  const summary = t('summary', { game: game.id, total: last.total, count: points.length });

  return (
    <Section title={t('title')} aside={<ViewLink title={t('title')} params={{ measure: 'POINTS', group: 'MONTH' }} />}>
      <figure className="points-chart card">
        <figcaption className="answer">{summary}</figcaption>
        <div>
          <Chart options={options} />
        </div>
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
