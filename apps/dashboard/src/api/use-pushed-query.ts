import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { stringifyDocument, type TypedDocumentNode, useClient } from 'urql';
import { isRecord } from '../data/type-guards';
import { useStored } from '../device/stored';
import { announceChange, onChange, untilReplied } from './changes';
import { forecastSquad } from './forecast';
import { subscribeAtHome } from './home-subscriptions';
import { keepLastAnswer } from './last-answers';
import { useMembership } from './membership';
import { forgetRecentAnswers } from './recent-answers';
import { type QueryResult, useLiveQuery } from './use-live-query';

/**
 * A query about a campaign, whose new answer comes with each push and so takes no request. The query itself is sent at
 * first, and whenever a push cannot be relied on: without a socket, during a forecast, or after a change that no push
 * announced.
 */
export function usePushedQuery<Data>(
  query: TypedDocumentNode<Data, { campaignId: string }>,
  subscription: TypedDocumentNode<{ squadChanged: NoInfer<Data> }, { squadId: string; campaignId: string }>,
  campaignId: string,
): QueryResult<Data> {
  const client = useClient();
  const { squadId } = useMembership();
  const [subscribe, isForecast] = [useStored(subscribeAtHome), useStored(forecastSquad) === squadId];
  const [pushed, setPushed] = useState<Data>();
  const hasFailed = useRef(false);

  const keep = useEffectEvent((data: Data) => {
    // The first push tells of no change. A later one may lead to another screen before the squad's own push has come.
    if (pushed) forgetRecentAnswers();
    keepLastAnswer({ client, query, variables: { campaignId } }, data);
    setPushed(data);
  });

  useEffect(() => {
    if (!subscribe || isForecast) return undefined;
    const isWhole = (result: unknown): result is { data: { squadChanged: Data } } =>
      isRecord(result) && isRecord(result.data) && !result.errors;
    let latest: Data | undefined;
    // After a failure the query is sent again, and it says what is wrong.
    const receive = (result?: unknown): void => {
      hasFailed.current = !isWhole(result);
      latest = isWhole(result) ? result.data.squadChanged : undefined;
      if (latest) void untilReplied().then(() => latest && keep(latest));
      else announceChange();
    };
    const operation = { query: stringifyDocument(subscription), variables: { squadId, campaignId } };
    const unsubscribe = subscribe(operation, { next: receive, ended: receive });
    return () => {
      latest = undefined;
      unsubscribe();
      setPushed(undefined);
    };
  }, [subscribe, isForecast, subscription, squadId, campaignId]);

  useEffect(() => onChange((push) => push ?? setPushed(undefined)), []);

  return useLiveQuery(query, { campaignId }, { pushed, holdsAfter: () => !isForecast && !hasFailed.current });
}
