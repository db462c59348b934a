import { type ReactNode, useEffect, useRef } from 'react';

/** Scrolls by itself to keep the moment shown in sight, without moving the page. */
export function MomentList({ shown, children }: { shown: number; children: ReactNode }): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = list.current?.getBoundingClientRect();
    const row = list.current?.querySelector('[aria-current="step"]')?.getBoundingClientRect();
    if (!frame || !row || (row.top >= frame.top && row.bottom <= frame.bottom)) return;
    list.current?.scrollBy({ top: row.top - frame.top - frame.height / 2 });
  }, [shown]);

  return (
    <div ref={list} className="moment-list stack">
      {children}
    </div>
  );
}
