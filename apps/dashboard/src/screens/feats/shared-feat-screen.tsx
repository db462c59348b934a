import { type ReactNode, useCallback } from 'react';
import { useParams } from 'react-router';
import { useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { codeOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { AppHeader } from '../../components/header/app-header';
import { ButtonLink, Loaded, Screen } from '../../ui';
import { FeatView } from './feat-view';
import type { LoadEntries } from './replay';

const SharedFeat = graphql(`
  query SharedFeat($code: String!) {
    sharedFeat(code: $code) {
      game
      title
      text
      people
      headline
      outcome
      warning
      notice
      checked
      card
      results {
        name
        result
        caveats
      }
      verdicts {
        title
        spanName
        label
        reason
        caveats
        conditions {
          text
          finding
          score {
            count
            goal
          }
        }
        evidence {
          number
          summary
          replay
          index
        }
      }
      replays {
        name
        length
      }
    }
  }
`);

const Entries = graphql(`
  query SharedFeatEntries($code: String!, $replay: Int!, $page: Int!) {
    sharedFeat(code: $code) {
      entries(replay: $replay, page: $page) {
        number
        summary
        details
        by
        unjudged
        pieces {
          name
          standing
          aspects {
            label
            value
            changed
          }
        }
      }
    }
  }
`);

export default function SharedFeatScreen(): ReactNode {
  const t = useTranslations('feats');
  const client = useClient();
  const { code = '' } = useParams();
  const answer = useLiveQuery(SharedFeat, { code });
  const loadEntries = useCallback<LoadEntries>(
    async (replay, page) => (await client.query(Entries, { code, replay, page })).data?.sharedFeat.entries,
    [client, code],
  );
  const about = <ButtonLink to="/">{t('about')}</ButtonLink>;

  return (
    <>
      <AppHeader />
      {codeOf(answer.error) === 'NOT_FOUND' ? (
        <Screen narrow title={t('closed.title')}>
          <p className="lead">{t('closed.text')}</p>
          {about}
        </Screen>
      ) : (
        <Loaded answer={answer}>
          {({ sharedFeat: feat }) => (
            <Screen kicker={feat.game} title={feat.title}>
              <FeatView key={code} feat={feat} loadEntries={loadEntries} action={about} />
            </Screen>
          )}
        </Loaded>
      )}
    </>
  );
}
