import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Dialog, Icon } from '../../ui';

interface ExcerptProps {
  title: string;
  className: string;
  children: ReactNode;
}

/** Shows as many whole lines as its `--lines` allows. If there are more, a tap on it opens them all. */
export function Excerpt({ title, className, children }: ExcerptProps): ReactNode {
  const t = useTranslations('table');
  const lines = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    const box = lines.current;
    if (!box) return undefined;
    // Tall letters may stick out of the last line by a pixel or two.
    const size = new ResizeObserver(() => setCut(box.scrollHeight > box.clientHeight + 4));
    // Observing anew measures after the browser's own next layout. Measuring at once would force another.
    const text = new MutationObserver(() => {
      size.unobserve(box);
      size.observe(box);
    });
    size.observe(box);
    text.observe(box, { subtree: true, childList: true, characterData: true, attributes: true });
    return () => [size, text].forEach((observer) => observer.disconnect());
  }, []);

  return (
    <section className={`excerpt ${className}`} aria-label={title}>
      <div ref={lines} className="excerpt-lines" data-cut={isCut}>
        <div>{children}</div>
      </div>
      {isCut && (
        <button type="button" aria-label={t('readAll', { title })} onClick={() => setOpen(true)}>
          <Icon name="expand" />
        </button>
      )}
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div>{children}</div>
        </Dialog>
      )}
    </section>
  );
}
