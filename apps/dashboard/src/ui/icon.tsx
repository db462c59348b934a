import type { ReactNode } from 'react';

const outlines = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  check: 'M4.5 12.5l5 5 10-11',
  cross: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  question: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.1',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  redo: 'M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  squad: 'M5 4l7 4.5L19 4M5 10l7 4.5 7-4.5M5 16l7 4.5 7-4.5',
  medal: 'M12 11a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM9.5 11.5L6 3h12l-3.5 8.5M12 3v4',
  chart: 'M4 4v16h16M9 16v-5M13.5 16V7M18 16v-7',
  box: 'M3 4h18v5H3zM5 9v11h14V9M10 13h4',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  book: 'M12 6.5C10 4.5 6 4 3 4.5v14c3-.5 7 0 9 2 2-2 6-2.5 9-2v-14c-3-.5-7 0-9 2v14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
  download: 'M12 4v12M7 11l5 5 5-5M4 16v4h16v-4',
  warning: 'M12 3.5L2.5 20h19zM12 10v4.5M12 17.3v.1',
  phone: 'M7 2.5h10v19H7zM11 18h2',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  hidden: 'M3 9c5 7 13 7 18 0M6 12l-2 3.5M12 14.5v4M18 12l2 3.5',
  arrow: 'M3 12h17M14 6l6 6-6 6',
  sight: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  knife: 'M21 3c-5 1-9 4-13 10l3 3c6-4 9-8 10-13zM6 11l7 7M9 15l-5.5 5.5',
  drop: 'M12 3c3.5 4.5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8.5 7.5 12 3z',
  card: 'M5 3h14v18H5zM12 8l3 4-3 4-3-4z',
  die: 'M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  screen: 'M2.5 4h19v13h-19zM8 21h8M12 17v4',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h2M20 18v2',
  contrast: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v18M12 8h8M12 12h9M12 16h8',
  more: 'M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
};

export type IconName = keyof typeof outlines;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={outlines[name]} />
    </svg>
  );
}
