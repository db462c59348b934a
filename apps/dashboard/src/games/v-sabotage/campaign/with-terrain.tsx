import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { campaignPath, useCampaignId } from '../../../navigation/paths';
import { Loaded, Screen } from '../../../ui';
import { useTerrainNumber } from '../model/paths';
import { type Campaign, type Terrain, useCampaignState } from '../model/state';

export interface TerrainProps {
  campaign: Campaign;
  terrain: Terrain;
}

export const backTo = ({ id, name }: Campaign): { to: string; label: string } => ({
  to: campaignPath(id),
  label: name,
});

/** Finds the terrain that the address names. */
export function WithTerrain({ show: Show }: { show: (props: TerrainProps) => ReactNode }): ReactNode {
  const t = useTranslations('deadEnd');
  const number = useTerrainNumber();
  return (
    <Loaded answer={useCampaignState(useCampaignId())}>
      {({ campaign }) => {
        const terrain = campaign.board.terrains.find((it) => it.number === number);
        if (!terrain) return <Screen narrow title={t('notFound.title')} back={backTo(campaign)} />;
        return <Show key={number} campaign={campaign} terrain={terrain} />;
      }}
    </Loaded>
  );
}
