import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import { Loaded, Screen } from '../../../ui';
import { type TerrainProps, WithTerrain } from '../campaign/with-terrain';
import { reportPath } from '../model/paths';
import { ClaimBar } from './claim-bar';
import { ProspectFields, useClaims } from './claims';
import { Questions } from './questions';
import { useSubmission } from './use-submission';

const Prospects = graphql(
  `
    query Prospects($campaignId: ID!, $terrain: Int!) {
      campaign(id: $campaignId) {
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
  const submission = useSubmission({ campaign, terrain });
  const claims = useClaims(`${submission.draft}/late`, prospects);
  const report = reportPath(campaign.id, terrain.number);

  if (!canWrite) return <Navigate replace to={report} />;
  return (
    <Screen narrow title={t('lateClaim')} back={{ to: report, label: terrain.name }}>
      <Loaded answer={answer}>{() => <Questions prospects={prospects} claims={claims} />}</Loaded>
      <ClaimBar
        // Forgets the refusal of an empty claim at the first tick.
        key={String(claims.ids.length === 0)}
        campaignId={campaign.id}
        claims={claims}
        submission={submission}
        actionOf={(eliminated) => ({ claim: { terrain: terrain.number, challenges: claims.ids, eliminated } })}
        standing={[...terrain.commandos, ...terrain.replacements].filter(
          ({ id }) => !terrain.down.some((it) => it.id === id),
        )}
        idle={claims.ids.length === 0}
      >
        {t('claim', { count: claims.ids.length })}
      </ClaimBar>
    </Screen>
  );
}
