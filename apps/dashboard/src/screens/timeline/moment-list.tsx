import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { momentPath } from '../../navigation/paths';
import { Loaded, Stamp } from '../../ui';
import { type LineEnd, stayOnLine } from './campaign-at-moment';

const PAGE = 30;
/** Every row is equally high, so that a place in the list is a depth of the line. */
const heightOf = (rows: number): string => `calc(${rows} * var(--row))`;

const LinePage = graphql(`
  query LinePage($campaignId: ID!, $through: Int!, $from: Int!, $first: Int!) {
    campaign(id: $campaignId) {
      moments(through: $through, from: $from, first: $first) {
        edges {
          node {
            number
            depth
            counts
            summary
            turn
            edit
          }
        }
      }
    }
  }
`);

interface MomentListProps {
  campaign: CampaignHead;
  end: LineEnd;
  shown: LineEnd;
}

/** Loads only the pages in sight. It scrolls by itself to keep the moment shown there, without moving the page. */
export function MomentList({ campaign, end, shown }: MomentListProps): ReactNode {
  const t = useTranslations('timeline');
  const list = useRef<HTMLDivElement>(null);
  const [middle, setMiddle] = useState(shown.depth);

  useEffect(() => {
    if (!list.current) return;
    const { scrollTop, scrollHeight, clientHeight } = list.current;
    const row = scrollHeight / end.depth;
    const top = (shown.depth - 1) * row;
    if (top < scrollTop || top + row > scrollTop + clientHeight)
      list.current.scrollTo({ top: top - (clientHeight - row) / 2 });
  }, [shown.depth, end.depth]);

  const nearest = Math.round(Math.min(middle, end.depth) / PAGE);
  const starts = [nearest - 1, nearest].map((page) => page * PAGE + 1).filter((from) => from > 0 && from <= end.depth);
  return (
    <div
      ref={list}
      className="moment-list"
      role="group"
      aria-label={t('moments')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        setMiddle(Math.round(((scrollTop + clientHeight / 2) / scrollHeight) * end.depth))
      }
    >
      <div style={{ height: heightOf(end.depth) }}>
        {starts.map((from) => (
          <div key={from} style={{ top: heightOf(from - 1) }}>
            <Page campaign={campaign} end={end} shown={shown} from={from} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Page({ campaign, end, shown, from }: MomentListProps & { from: number }): ReactNode {
  const t = useTranslations('timeline');
  const answer = useLiveQuery(LinePage, { campaignId: campaign.id, through: end.number, from, first: PAGE });
  return (
    <Loaded answer={answer}>
      {({ campaign: { moments } }) => (
        <ol start={from}>
          {moments.edges.map(({ node: { number, depth, counts, summary, turn, edit } }) => (
            <li key={number} data-counts={counts} data-last={depth === end.depth}>
              <Link
                to={momentPath(campaign.id, number)}
                state={stayOnLine(end, campaign.head.number)}
                aria-current={number === shown.number && 'step'}
              >
                <span className="moment-node">{number}</span>
                <span className="moment-words" dir="auto" title={summary}>
                  {summary}
                </span>
                {number === campaign.head.number && <Stamp tone="accent">{t('now')}</Stamp>}
                {!counts && <Stamp>{t('undone')}</Stamp>}
                {counts &&
                  number !== campaign.head.number &&
                  (edit ? <Stamp>{t('amended')}</Stamp> : turn !== null && <small>{t('turn', { turn })}</small>)}
              </Link>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}
