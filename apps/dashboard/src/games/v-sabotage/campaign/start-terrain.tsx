import type { ReactNode } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useLiveQuery } from '../../../api/use-live-query';
import { byPromise, PromiseFields } from '../../../components/table/use-prospects';
import { tablePath } from '../../../navigation/paths';
import { Button, Caption, ErrorNote } from '../../../ui';
import { BeginLive } from '../assumptions/begin-live';
import { usePlay } from '../model/play';
import type { Campaign } from '../model/state';
import { DebriefLinks } from './debrief-links';

const AIMS_SHOWN = 3;

const Aims = graphql(
  `
    query VSabotageAims($campaignId: ID!) {
      preview: previewVSabotage(campaignId: $campaignId, action: { beginKeyMoments: true }) {
        prospects {
          ...PromiseFields
          earned
          challenge {
            title
            points
          }
        }
      }
    }
  `,
  [PromiseFields],
);

interface StartTerrainProps {
  campaign: Campaign;
  /** Players have other things to do first. */
  muted?: boolean;
}

/** The three ways to record a terrain, with key moments as the obvious one. */
export function StartTerrain({ campaign, muted }: StartTerrainProps): ReactNode {
  const t = useTranslations('vSabotage.briefing');
  const format = useFormatter();
  const navigate = useNavigate();
  const table = tablePath(campaign.id);
  const replace = useMatch(table) !== null;
  const play = usePlay(campaign);
  const openTable = (): unknown => navigate(table, { replace });
  const aims = useLiveQuery(Aims, { campaignId: campaign.id })
    .data?.preview.prospects.filter(({ earned, standing }) => !earned && standing !== 'RULED_OUT')
    .sort(byPromise)
    .slice(0, AIMS_SHOWN)
    .map(({ challenge }) => challenge.title);

  return (
    <>
      {aims && aims.length > 0 && <p className="hint">{t('aims', { names: format.list(aims) })}</p>}
      <ErrorNote error={play.error} />
      <Button
        tone={muted ? 'plain' : 'primary'}
        data-large
        waiting={play.pending}
        onClick={() => play.send({ beginKeyMoments: true }, openTable)}
      >
        <Caption title={t('play')} detail={t('playHint')} />
      </Button>
      <div className="pair">
        <BeginLive campaign={campaign} onBegun={openTable} />
        <DebriefLinks campaign={campaign} />
      </div>
    </>
  );
}
