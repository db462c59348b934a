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
    const measure = (): void => setCut(box.scrollHeight > box.clientHeight + 4);
    const [size, text] = [new ResizeObserver(measure), new MutationObserver(measure)];
    size.observe(box);
    text.observe(box, { subtree: true, childList: true, characterData: true, attributes: true });
    return () => [size, text].forEach((observer) => observer.disconnect());
  }, []);

  return (
    <section className={`excerpt ${className}`} aria-label={title}>
      <div ref={lines} className="excerpt-lines">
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
