import { type ReactNode, useEffect, useState } from 'react';
import { type Client, useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { useRevision } from '../api/changes';
import { graphql, type ResultOf } from '../api/graphql';
import type { QueryResult } from '../api/use-live-query';
import { Caption, Loaded, Section } from '../ui';

const OneMoment = graphql(`
  query MissedMoment($campaignId: ID!, $number: Int!) {
    campaign(id: $campaignId) {
      moment(number: $number) {
        number
        parent
        summary
        by {
          name
        }
      }
    }
  }
`);

type Moment = ResultOf<typeof OneMoment>['campaign']['moment'];

interface Gap {
  campaignId: string;
  /** The head that the player saw, and the head now. */
  seen: number;
  head: number;
}

interface Changes {
  /** Oldest first. */
  moments: (Moment & { undone: boolean })[];
  more: boolean;
}

const MOST_SHOWN = 6;

/** Walks both heads back to the moment that they share. A moment's number is greater than its parent's. */
async function changesIn(client: Client, { campaignId, seen, head }: Gap): Promise<QueryResult<Changes>> {
  const moments: Changes['moments'] = [];
  let [theirs, mine] = [head, seen];
  while (theirs !== mine && moments.length < MOST_SHOWN) {
    const undone = mine > theirs;
    const { data, error } = await client.query(OneMoment, { campaignId, number: Math.max(mine, theirs) });
    if (!data) return { data, error };
    moments.unshift({ ...data.campaign.moment, undone });
    if (undone) mine = data.campaign.moment.parent ?? 0;
    else theirs = data.campaign.moment.parent ?? 0;
  }
  return { data: { moments, more: theirs !== mine }, error: undefined };
}

export function MissedMoments({ campaignId, seen, head }: Gap): ReactNode {
  const t = useTranslations();
  const client = useClient();
  const revision = useRevision();
  const [answer, setAnswer] = useState<QueryResult<Changes>>({ data: undefined, error: undefined });
  useEffect(() => {
    let superseded = false;
    void changesIn(client, { campaignId, seen, head }).then((found) => superseded || setAnswer(found));
    return () => {
      superseded = true;
    };
  }, [client, campaignId, seen, head, revision]);

  if (seen === head) return <p className="hint">{t('outbox.same')}</p>;
  return (
    <Section title={t('outbox.meanwhile')}>
      <Loaded answer={answer}>
        {({ moments, more }) => (
          <>
            {more && <p className="hint">{t('outbox.andEarlier')}</p>}
            <ol className="rows">
              {moments.map(({ number, summary, undone, by }) => (
                <li key={number} className="row">
                  <Caption
                    title={undone ? t('outbox.wasUndone', { summary }) : summary}
                    detail={!undone && <bdi>{by.name ?? t('members.unnamed')}</bdi>}
                  />
                </li>
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </Section>
  );
}
