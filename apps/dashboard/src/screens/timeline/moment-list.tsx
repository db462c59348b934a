import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { momentPath } from '../../navigation/paths';
import { Loaded, Stamp } from '../../ui';
import { type LineEnd, stayOnLine } from './campaign-at-moment';

/** The loaded rows reach at least this far to both sides of the middle, and move on by as many at a time. */
const REACH = 15;
const firstLoadedFor = (middle: number): number => Math.max(0, Math.floor(middle / REACH) - 1) * REACH + 1;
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

type Rows = ResultOf<typeof LinePage>['campaign']['moments']['edges'];

/** Loads only the rows near those in sight. It scrolls by itself to the moment shown, without moving the page. */
export function MomentList({ campaign, end, shown }: MomentListProps): ReactNode {
  const t = useTranslations('timeline');
  const list = useRef<HTMLDivElement>(null);
  const [middle, setMiddle] = useState(shown.depth);
  const from = firstLoadedFor(Math.min(middle, end.depth));
  const answer = useLiveQuery(LinePage, { campaignId: campaign.id, through: end.number, from, first: 3 * REACH });
  const loadedFrom = answer.data?.campaign.moments.edges[0]?.node.depth;
  /** The depth that is shown, and where the list stood when it was chosen. Null once the list has followed. */
  const chosen = useRef<{ depth: number; scrollTop: number | null }>(undefined);

  // It waits for the rows there, so that the list is never blank. A scroll by hand in the meantime comes first.
  useLayoutEffect(() => {
    if (!list.current) return;
    const { scrollTop, scrollHeight, clientHeight } = list.current;
    if (chosen.current?.depth !== shown.depth) chosen.current = { depth: shown.depth, scrollTop };
    if (chosen.current.scrollTop !== scrollTop) return;

    const row = scrollHeight / end.depth;
    const top = (shown.depth - 1) * row;
    const isInSight = top >= scrollTop && top + row <= scrollTop + clientHeight;
    if (!isInSight && loadedFrom !== firstLoadedFor(shown.depth)) {
      setMiddle(shown.depth);
      return;
    }
    chosen.current.scrollTop = null;
    if (!isInSight) list.current.scrollTo({ top: top - (clientHeight - row) / 2 });
  }, [shown.depth, end.depth, loadedFrom]);

  return (
    <div
      ref={list}
      className="moment-list"
      role="group"
      aria-label={t('moments')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        setMiddle(Math.ceil(((scrollTop + clientHeight / 2) / scrollHeight) * end.depth))
      }
    >
      <div style={{ height: heightOf(end.depth) }}>
        <div style={{ top: heightOf((loadedFrom ?? 1) - 1) }}>
          <Loaded answer={answer}>
            {({ campaign: { moments } }) => <Moments {...{ campaign, end, shown }} rows={moments.edges} />}
          </Loaded>
        </div>
      </div>
    </div>
  );
}

function Moments({ campaign, end, shown, rows }: MomentListProps & { rows: Rows }): ReactNode {
  const t = useTranslations('timeline');
  return (
    <ol start={rows[0]?.node.depth}>
      {rows.map(({ node: { number, depth, counts, summary, turn, edit } }) => (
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
  );
}
