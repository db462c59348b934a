import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { Fact, Facts } from '../../../components/box/facts';
import { useMeaning } from '../model/meaning';
import type { Mission } from './box';

interface MissionFactsProps {
  mission: Mission;
  /** Otherwise only assumed values are marked. */
  everySource?: boolean;
}

export function MissionFacts({ mission, everySource }: MissionFactsProps): ReactNode {
  const t = useTranslations('vSabotage.box');
  const meaning = useMeaning()(mission);
  const fact = (text: string, source: Schema<'Source'>): ReactNode => (
    <Fact source={everySource || source === 'ASSUMED' ? source : undefined} from={mission.loadedFrom}>
      {text}
    </Fact>
  );
  return (
    <Facts>
      {meaning && mission.nameSource === 'PUBLISHED' && <Fact source={undefined}>{meaning}</Fact>}
      {(everySource || mission.box !== 'BASE') && fact(t(`name.${mission.box}`), mission.nameSource)}
      {fact(t('forCommandos', { count: mission.commandos.value }), mission.commandos.source)}
      {'terrains' in mission && fact(t('terrainCount', { count: mission.terrains.value }), mission.terrains.source)}
    </Facts>
  );
}
