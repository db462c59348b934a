import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql, type Schema } from '../../api/graphql';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { momentPath } from '../../navigation/paths';
import { Choice, IconButton } from '../../ui';
import { type LineEnd, stayOnLine } from './campaign-at-moment';

const BEAT_MS = 1400;
const SETTLE_MS = 120;

/** A debriefed game has no turns, so its steps are its results. */
const LANDMARKS: Schema<'MomentFilter'> = { kinds: ['TURN', 'RESULT'] };

const Seek = graphql(`
  query Seek($campaignId: ID!, $through: Int!, $from: Int!, $backwards: Boolean!, $filter: MomentFilter) {
    campaign(id: $campaignId) {
      moments(through: $through, from: $from, newestFirst: $backwards, filter: $filter, first: 1) {
        edges {
          node {
            number
          }
        }
      }
    }
  }
`);

interface ScrubberProps {
  campaign: CampaignHead;
  end: LineEnd;
  shown: LineEnd;
}

export function Scrubber({ campaign: { id: campaignId, head }, end, shown }: ScrubberProps): ReactNode {
  const t = useTranslations('timeline');
  const navigate = useNavigate();
  const client = useClient();
  const [playing, setPlaying] = useState(false);
  const [byTurn, setByTurn] = useState(false);
  // Where the slider is until the moment there has come. Quick taps add up on it.
  const [aim, setAim] = useState<{ depth: number; backwards?: boolean; landmark?: boolean; wait?: number }>();
  const depth = aim?.depth ?? shown.depth;
  const atEnd = depth >= end.depth;

  useEffect(() => {
    if (!aim) return undefined;
    let superseded = false;
    const state = stayOnLine({ number: end.number, depth: end.depth }, head.number);
    const seek = async (from: number, filter: Schema<'MomentFilter'> | null): Promise<number | undefined> => {
      const variables = { campaignId, through: end.number, from, backwards: !!aim.backwards, filter };
      const { data } = await client.query(Seek, variables);
      return data?.campaign.moments.edges[0]?.node.number;
    };
    async function go({ depth: from, landmark, backwards }: NonNullable<typeof aim>): Promise<void> {
      const number = (await seek(from, landmark ? LANDMARKS : null)) ?? (await seek(backwards ? 1 : end.depth, null));
      if (superseded) return;
      if (number === undefined || number === shown.number) setAim(undefined);
      else await navigate(momentPath(campaignId, number), { replace: true, preventScrollReset: true, state });
    }
    // A drag passes hundreds of moments, and Safari allows a page only a hundred addresses in a few seconds.
    const rest = setTimeout(() => void go(aim), aim.wait ?? 0);
    return () => {
      superseded = true;
      clearTimeout(rest);
    };
  }, [aim, campaignId, client, end.number, end.depth, head.number, navigate, shown.number]);

  const step = useCallback(
    (by: 1 | -1) => setAim({ depth: depth + by, backwards: by < 0, landmark: byTurn }),
    [depth, byTurn],
  );

  useEffect(() => {
    if (!playing || aim) return undefined;
    const beat = setTimeout(() => (atEnd ? setPlaying(false) : step(1)), BEAT_MS);
    return () => clearTimeout(beat);
  }, [playing, aim, atEnd, step]);

  function playOrPause(): void {
    if (!playing && atEnd) setAim({ depth: 1 });
    setPlaying(!playing);
  }

  return (
    <div className="scrubber">
      <input
        type="range"
        aria-label={t('scrubber')}
        aria-valuetext={t('moment', { number: shown.number })}
        max={end.depth - 1}
        value={depth - 1}
        onChange={({ target }) => setAim({ depth: target.valueAsNumber + 1, wait: SETTLE_MS })}
      />
      <IconButton
        tone="primary"
        icon={playing ? 'pause' : 'play'}
        label={t(playing ? 'pause' : 'play')}
        disabled={end.depth < 2}
        onClick={playOrPause}
      />
      <IconButton
        icon="back"
        data-repeats
        label={t(byTurn ? 'previousTurn' : 'previous')}
        disabled={depth < 2}
        onClick={() => step(-1)}
      />
      <IconButton
        icon="forward"
        data-repeats
        label={t(byTurn ? 'nextTurn' : 'next')}
        disabled={atEnd}
        onClick={() => step(1)}
      />
      <Choice label={t('byTurn')} checked={byTurn} onChange={setByTurn} />
    </div>
  );
}
