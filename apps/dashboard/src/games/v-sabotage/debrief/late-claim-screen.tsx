import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { graphql } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { Loaded } from '../../../look/loaded';
import { Screen } from '../../../look/screen';
import { type TerrainProps, WithTerrain } from '../campaign/with-terrain';
import { reportPath } from '../v-sabotage';
import { ClaimDock } from './claim-dock';
import { ProspectFields, useClaims } from './claims';
import { Questions } from './questions';
import { useFiling } from './use-filing';

const Prospects = graphql(
  `
    query Prospects($campaignId: ID!, $terrain: Int!) {
      campaign(id: $campaignId) {
        id
        prospects(span: $terrain) {
          ...ProspectFields
        }
      }
    }
  `,
  [ProspectFields],
);

export default function LateClaimScreen(): ReactNode {
  return <WithTerrain show={LateClaim} />;
}

function LateClaim({ campaign, terrain }: TerrainProps): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  const { canWrite } = useMembership();
  const answer = useLiveQuery(Prospects, { campaignId: campaign.id, terrain: terrain.number });
  // Players have answered the suggestions once already.
  const prospects = answer.data?.campaign.prospects.map((prospect) => ({ ...prospect, suggested: false })) ?? [];
  const filing = useFiling({ campaign, terrain });
  const claims = useClaims(`${filing.draft}/late`, prospects);
  const report = reportPath(campaign.id, terrain.number);

  if (!canWrite) return <Navigate replace to={report} />;
  return (
    <Screen narrow title={t('lateClaim')} back={{ to: report, label: terrain.name }}>
      <Loaded answer={answer}>{() => <Questions prospects={prospects} claims={claims} />}</Loaded>
      <ClaimDock
        // Forgets the refusal of an empty claim at the first tick.
        key={String(claims.ids.length === 0)}
        campaignId={campaign.id}
        claims={claims}
        filing={filing}
        actionOf={(eliminated) => ({ claim: { terrain: terrain.number, challenges: claims.ids, eliminated } })}
        standing={[...terrain.commandos, ...terrain.replacements].filter(
          ({ id }) => !terrain.down.some((it) => it.id === id),
        )}
        idle={claims.ids.length === 0}
      >
        {t('claim', { count: claims.ids.length })}
      </ClaimDock>
    </Screen>
  );
}
