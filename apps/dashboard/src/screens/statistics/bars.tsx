import { barX, type PlotOptions } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Chart } from './chart';

export interface Bar {
  key: string;
  label: string;
  value: number;
  /** The value in words. */
  figure: string;
  /** Where its entries are. */
  to: string;
  /** A CSS colour, where it is not the game's. */
  colour?: string;
}

const THICKNESS = 10;
const INSET = 12;

/** Each bar lies under a link that holds its label, so long names wrap, and a whole row can be tapped. */
export function Bars({ bars, most }: { bars: readonly Bar[]; most?: number }): ReactNode {
  const full = most ?? (Math.max(...bars.map(({ value }) => value)) || 1);
  const options = (height: number): PlotOptions => {
    const row = { y: 'key', insetTop: height / bars.length - THICKNESS - INSET, insetBottom: INSET, rx: 2 };
    return {
      axis: null,
      margin: 0,
      x: { domain: [0, full], inset: INSET },
      y: { domain: bars.map(({ key }) => key), padding: 0, round: false },
      color: { type: 'identity' },
      marks: [
        barX(bars, { ...row, x1: 0, x2: full, fill: 'var(--rule)' }),
        barX(bars, { ...row, x1: 0, x2: 'value', fill: ({ colour }: Bar) => colour ?? 'var(--accent)' }),
      ],
    };
  };
  return (
    <div className="bars">
      <ul className="rows">
        {bars.map(({ key, label, figure, to }) => (
          <li key={key}>
            <Link to={to}>
              <bdi>{label}</bdi> <small>{figure}</small>
            </Link>
          </li>
        ))}
      </ul>
      <Chart options={options} />
    </div>
  );
}
