import './medals.css';
import { type ReactNode, useId } from 'react';
import { designs } from './medal-designs';

const RIBBON = 'M29 4h42v44L56 64H44L29 48z';

export function MedalArt({ rank, earned }: { rank: number; earned: boolean }): ReactNode {
  const id = useId();
  const design = designs[rank - 1];
  if (!design) return null;
  const { metal, ribbon, badge } = design;

  return (
    <svg className="medal-art" data-earned={earned} viewBox="0 0 100 160" aria-hidden>
      <defs>
        <linearGradient id={`${id}metal`} x2="1" y2="1">
          <stop stopColor={metal.light} />
          <stop offset="0.5" stopColor={metal.body} />
          <stop offset="1" stopColor={metal.shade} />
        </linearGradient>
        <clipPath id={`${id}ribbon`}>
          <path d={RIBBON} />
        </clipPath>
      </defs>
      <path d={RIBBON} fill={ribbon.ground} />
      <g className="medal-colours" clipPath={`url(#${id}ribbon)`}>
        {ribbon.stripes.map(([x, width, colour]) => (
          <rect key={x} x={x} width={width} height="64" fill={colour} />
        ))}
        <path d="M29 8h42v4H29zM29 48l15 16h12l15-16-21 9z" opacity="0.22" />
      </g>
      <g fill={`url(#${id}metal)`} stroke={metal.line} strokeWidth="1.1" strokeLinejoin="round">
        <rect x="25" y="2" width="50" height="7" rx="2" />
        <rect x="47.5" y="64" width="5" height="14" rx="2" />
        <rect x="41" y="60" width="18" height="6" rx="2" />
        <g transform="translate(50 114)">{badge}</g>
      </g>
    </svg>
  );
}
