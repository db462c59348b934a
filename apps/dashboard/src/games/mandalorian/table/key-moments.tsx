import type { ReactNode } from 'react';
import type { Option } from '../../../components/table/menus';
import { OptionList } from '../../../components/table/option-list';
import { useProspects } from '../../../components/table/use-prospects';
import { KEY_MOMENTS } from '../model/menu-placement';

interface KeyMomentsProps {
  campaignId: string;
  mission: number;
  options: readonly Option[];
}

/** Only what can still earn this squad a box. */
export function KeyMoments({ campaignId, mission, options }: KeyMomentsProps): ReactNode {
  const alive = useProspects(campaignId, mission).data?.alive ?? [];
  const wanted = options.filter(
    ({ menu }) => KEY_MOMENTS.includes(menu) && alive.some(({ challenge }) => challenge.id === `ma.challenge.${menu}`),
  );
  return wanted.length > 0 && <OptionList options={wanted} tone="plain" />;
}
