import type { ReactNode } from 'react';

interface Design {
  metal: { light: string; body: string; shade: string; line: string };
  ribbon: { ground: string; stripes: [x: number, width: number, colour: string][] };
  /** Drawn around the origin, within a radius of 44. */
  badge: ReactNode;
}

const silver = { light: '#ffffff', body: '#c9ced4', shade: '#858d97', line: '#474e57' };
const gold = { light: '#fff3bd', body: '#e3b545', shade: '#a4731a', line: '#60420c' };
const bronze = { light: '#e5b482', body: '#a56f3d', shade: '#65401f', line: '#35200e' };

const STAR = 'M0-10l2.9 6.5 7.1.7-5.3 4.8 1.5 7L0 5.4-6.2 9l1.5-7L-10-2.8l7.1-.7z';
const CROWN = 'M-8 5l-2-11 5.5 4L0-9l4.5 7L10-6 8 5zM-8 5H8v3H-8z';

function around(count: number, shape: ReactNode, offset = 0): ReactNode {
  return Array.from({ length: count }, (_, index) => (
    <g key={index} transform={`rotate(${offset + (360 * index) / count})`}>
      {shape}
    </g>
  ));
}

const laurel = [22, 46, 70, 94, 118, 142].map((angle) => (
  <path
    key={angle}
    transform={`rotate(${angle}) translate(0 32)`}
    d="M6 0Q0 11-14 9-8 0 6 0zM6 0Q0-11-13-10-8 0 6 0z"
  />
));

/** In the order of the track. Our own drawings, loosely after the real decorations. */
export const designs: Design[] = [
  {
    metal: gold,
    ribbon: {
      ground: '#3f6b46',
      stripes: [
        [35, 3, '#efe6c8'],
        [62, 3, '#efe6c8'],
      ],
    },
    badge: (
      <>
        <circle r="31" fill="#27452d" />
        {laurel}
        <g transform="scale(-1 1)">{laurel}</g>
        <path d={STAR} transform="scale(1.6)" />
        <path d={CROWN} transform="translate(0 -33)" />
        <circle cy="33" r="4" />
      </>
    ),
  },
  {
    metal: silver,
    ribbon: {
      ground: '#1f3768',
      stripes: [
        [41, 8, '#f4f1e8'],
        [51, 8, '#f4f1e8'],
      ],
    },
    badge: (
      <>
        <circle r="39" />
        {around(32, <circle cy="-34.5" r="1.3" strokeWidth="0.6" />)}
        <circle r="30" />
        <path d="M-2-14h4v4h8v4H2v22q10-1 14-9l-4-1 9-6 1 11-3-2Q13 21 0 25-13 21-19 9l-3 2 1-11 9 6-4 1q4 8 14 9V-6h-8v-4h8z" />
        <circle cy="-18" r="4.5" />
      </>
    ),
  },
  {
    metal: silver,
    ribbon: { ground: '#f4f1e8', stripes: [[43, 14, '#5d2f8a']] },
    badge: (
      <>
        {around(4, <path d="M-6 0v-22l-7-20h26L6-22V0z" />)}
        {around(4, <path d={CROWN} transform="translate(0 -33) scale(.65)" />)}
        <path d="M-2-22h4v20h20v4H2v20h-4V2h-20v-4h20z" />
        <circle r="6" />
      </>
    ),
  },
  {
    metal: gold,
    ribbon: {
      ground: '#d65a6c',
      stripes: [
        [29, 4, '#cfd0cc'],
        [48.5, 3, '#cfd0cc'],
        [67, 4, '#cfd0cc'],
      ],
    },
    badge: (
      <>
        {around(4, <path d="M-6-8Q-6-26-18-35q7-1 12 2l6-11 6 11q5-3 12-2Q6-26 6-8z" />)}
        {around(4, <path d="M-2.5-12Q-3-24-8-29l5 1 3-7 3 7 5-1Q3-24 2.5-12z" fill="#9fb8c4" strokeWidth="0.6" />)}
        <circle r="17" />
        <circle r="13.5" fill="#a8233a" />
        <path d={CROWN} transform="scale(.85)" />
      </>
    ),
  },
  {
    metal: silver,
    ribbon: {
      ground: '#b3202c',
      stripes: [
        [32, 1.5, '#e3b545'],
        [66.5, 1.5, '#e3b545'],
      ],
    },
    badge: (
      <>
        {around(16, <path d="M0-38l5 20H-5z" />, 11.25)}
        {around(4, <path d="M0-46l8 28H-8zM0-46v28" />, 45)}
        {around(4, <path d="M0 0l-14-42 14 8 14-8z" fill="#fbf7ea" stroke={gold.shade} strokeWidth="2" />)}
        <circle r="19" fill="#2f6a45" stroke={gold.shade} strokeWidth="2" />
        <circle r="14" fill="#b3202c" stroke={gold.body} />
        {around(3, <path d={CROWN} transform="translate(0 -7) scale(.45)" fill={gold.light} stroke="none" />)}
      </>
    ),
  },
  {
    metal: bronze,
    ribbon: { ground: '#7c1730', stripes: [] },
    badge: (
      <>
        {around(4, <path d="M-7-7l-16-34h46L7-7z" />)}
        {around(4, <path d="M-4-11l-12.5-26h33L4-11z" fill={bronze.shade} stroke={bronze.light} strokeWidth="0.7" />)}
        <path d="M-24 5Q0 32 24 5l4 8Q0 42-28 13z" />
        <circle r="15" />
        <path d={CROWN} transform="scale(1.1)" />
        <path d={STAR} transform="translate(0 -26) scale(.8)" />
      </>
    ),
  },
];
