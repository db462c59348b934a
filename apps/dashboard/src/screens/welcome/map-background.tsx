import type { ReactNode } from 'react';

const HILL = 'M-10-42C22-52 52-34 58-8 63 14 40 18 30 34 18 52-14 50-26 32-34 20-58 20-56-4-54-26-32-35-10-42z';
const RINGS = [0.35, 0.7, 1.1, 1.55, 2.1, 2.7, 3.4, 4.2, 5.1, 6.1, 7.2];

/** A map of nowhere, with a route to an objective. */
export function MapBackground(): ReactNode {
  return (
    <svg className="map-background" viewBox="0 0 400 400" preserveAspectRatio="xMaxYMin slice" aria-hidden>
      {RINGS.map((scale) => (
        <path key={scale} d={HILL} transform={`translate(325 62) rotate(${scale * 7}) scale(${scale})`} />
      ))}
      <g className="map-background-route">
        <path d="M60 34C110 14 130 70 185 58S260 20 306 52" strokeDasharray="1 7" />
        <circle cx="54" cy="37" r="4" />
        <circle cx="325" cy="62" r="13" />
        <path d="M325 42v12M325 70v12M305 62h12M333 62h12" />
      </g>
    </svg>
  );
}
