import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { ChallengeFields, Points } from '../../components/challenges/points';
import { isComplete } from '../../components/challenges/progress';
import { ShareFeat } from '../../components/feats/share-feat';
import { useAddressedGame } from '../../navigation/game-name';
import { gamePath } from '../../navigation/paths';
import { Button, Empty, Loaded, Screen, Section, Tags } from '../../ui';
import { AuditCard, AuditFields } from './audit-card';
import { ChangeFields, VerdictHistory } from './verdict-history';

const Audits = graphql(
  `
    query Audits($squadId: ID!, $game: GameId!, $id: ID!, $box: ID, $shown: Int!) {
      squad(id: $squadId) {
        challenges(game: $game, id: $id) {
          earned
          boxes {
            id
            label
            earned
          }
          challenge {
            ...ChallengeFields
          }
          audits(first: $shown, box: $box) {
            ...AuditFields
          }
          history(first: $shown, box: $box) {
            edges {
              node {
                ...ChangeFields
              }
            }
            pageInfo {
              hasNextPage
            }
          }
        }
      }
    }
  `,
  [ChallengeFields, AuditFields, ChangeFields],
);

const PAGE = 10;
const MOST = 500;

export default function AuditScreen(): ReactNode {
  const game = useAddressedGame();
  const t = useTranslations();
  const { squadId } = useMembership();
  const { challengeId = '', box } = useParams();
  const [count, setCount] = useState(PAGE);
  const answer = useLiveQuery(Audits, { squadId, game: game.id, id: challengeId, box, shown: count });
  const back = { to: gamePath(squadId, game.slug, 'challenges'), label: t('frame.challenges') };

  return (
    <Loaded answer={answer}>
      {({ squad }) => {
        const [progress] = squad.challenges;
        if (!progress) return <Screen narrow back={back} title={t('deadEnd.notFound.title')} />;
        const { challenge, boxes, audits, history } = progress;
        const shown = boxes.find(({ id }) => id === box);
        return (
          <Screen
            narrow
            back={back}
            title={shown ? `${challenge.title} · ${shown.label}` : challenge.title}
            aside={<Points points={shown ? 1 : challenge.points} earned={shown?.earned ?? isComplete(progress)} />}
          >
            <p className="lead">{challenge.text}</p>
            <Tags
              items={[challenge.category, ...(challenge.needs ? [t('audit.needs', { box: challenge.needs })] : [])]}
            />
            <Section title={t('audit.verdicts')}>
              {audits.length === 0 && <Empty>{t(history.edges.length > 0 ? 'audit.noneNow' : 'audit.none')}</Empty>}
              {audits.map((audit) => (
                <AuditCard key={`${audit.campaign.id} ${audit.span}`} challengeId={challenge.id} audit={audit} />
              ))}
            </Section>
            {(shown?.earned ?? progress.earned > 0) && <ShareFeat of={{ challenge: challenge.id, box }} />}
            <VerdictHistory changes={history.edges.map(({ node }) => node)} />
            {history.pageInfo.hasNextPage && count < MOST && (
              <Button onClick={() => setCount(Math.min(MOST, count * 3))}>{t('audit.more')}</Button>
            )}
          </Screen>
        );
      }}
    </Loaded>
  );
}
