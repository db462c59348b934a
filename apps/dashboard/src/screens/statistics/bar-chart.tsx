import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Empty, PickOne, Section } from '../../ui';

interface Bar {
  key: string;
  label: string;
  /** From 0 to 1. */
  share: number;
  figure: string;
  /** The moments behind it. */
  to: string;
}

interface BarChartProps<Id> {
  title: string;
  /** Shown while there are no bars. */
  empty: string;
  /** The switch between the chart's views. */
  legend: string;
  options: { id: Id; name: string }[];
  chosen: Id | undefined;
  onChange: (chosen: Id) => void;
  bars: Bar[];
}

export function BarChart<Id extends string>({ title, empty, bars, ...views }: BarChartProps<Id>): ReactNode {
  return (
    <Section title={title}>
      {bars.length === 0 ? <Empty>{empty}</Empty> : <PickOne layout="segments" {...views} />}
      {bars.length > 0 && (
        <ul className="bars rows">
          {bars.map(({ key, label, share, figure, to }) => (
            <li key={key}>
              <Link to={to}>
                <bdi>{label}</bdi> <small>{figure}</small>
                <span className="bar" aria-hidden>
                  <span style={{ width: `${share * 100}%` }} />
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
