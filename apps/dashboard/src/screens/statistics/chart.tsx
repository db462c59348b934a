import './statistics.css';
import { plot, type PlotOptions } from '@observablehq/plot';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';

/** Fills its parent, and is drawn again when that changes size. The text around it says what it shows. */
export function Chart({ options }: { options: (height: number) => PlotOptions }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!size?.width) return undefined;
    const chart = plot({ ...options(size.height), ...size });
    // The content security policy allows no style element.
    chart.querySelector('style')?.remove();
    frame.current?.append(chart);
    return () => chart.remove();
  }, [options, size]);

  return <div ref={frame} className="chart" aria-hidden />;
}
