import type { ReactNode } from 'react';
import type { Option } from '../../../components/table/menus';
import { OptionList } from '../../../components/table/option-list';
import { isAlive, type Span } from '../../../components/table/use-prospects';
import { KEY_MOMENTS } from '../model/menu-placement';

interface KeyMomentsProps {
  spans: readonly Span[];
  options: readonly Option[];
}

/** Only what can still earn this squad a box. */
export function KeyMoments({ spans, options }: KeyMomentsProps): ReactNode {
  const alive = spans.flatMap(({ prospects }) => prospects.filter(isAlive));
  const wanted = options.filter(
    ({ menu }) => KEY_MOMENTS.includes(menu) && alive.some(({ challenge }) => challenge.id === `ma.challenge.${menu}`),
  );
  return wanted.length > 0 && <OptionList options={wanted} tone="plain" />;
}
