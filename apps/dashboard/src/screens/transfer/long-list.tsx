import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../ui';

const AT_ONCE = 25;

/** A log may hold thousands of plays. `children` draws one, as a list item. */
export function LongList<Item>(props: {
  items: readonly Item[];
  className?: string;
  children: (item: Item, index: number) => ReactNode;
}): ReactNode {
  const { items, className = 'rows', children } = props;
  const t = useTranslations('transfer');
  const [shown, setShown] = useState(AT_ONCE);
  return (
    <>
      <ul className={className}>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && <Button onClick={() => setShown(shown * 2)}>{t('more')}</Button>}
    </>
  );
}
