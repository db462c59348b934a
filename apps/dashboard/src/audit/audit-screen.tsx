import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { ChallengeFields, Points } from '../challenges/challenge';
import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { graphql } from '../graphql/graphql';
import { useLiveQuery } from '../graphql/use-live-query';
import { Empty, Loaded } from '../look/loaded';
import { Tags } from '../look/marks';
import { Screen, Section } from '../look/screen';
import { gamePath } from '../paths';
import { AuditCard, AuditFields } from './audit-card';

const Audits = graphql(
  `
    query Audits($squadId: ID!, $game: GameId!, $id: ID!) {
      squad(id: $squadId) {
        id
        challenges(game: $game, id: $id) {
          earned
          challenge {
            ...ChallengeFields
          }
          audits(first: 20) {
            ...AuditFields
          }
        }
      }
    }
  `,
  [ChallengeFields, AuditFields],
);

export function AuditScreen({ game }: { game: GameName }): ReactNode {
  const t = useTranslations();
  const { squadId } = useMembership();
  const { challengeId = '' } = useParams();
  const answer = useLiveQuery(Audits, { squadId, game: game.id, id: challengeId });
  const back = { to: gamePath(squadId, game.slug, 'challenges'), label: t('frame.challenges') };

  return (
    <Loaded answer={answer}>
      {({ squad }) => {
        const [progress] = squad.challenges;
        if (!progress) return <Screen narrow back={back} title={t('deadEnd.notFound.title')} />;
        const { challenge, earned, audits } = progress;
        return (
          <Screen
            narrow
            back={back}
            title={challenge.title}
            aside={<Points points={challenge.points} earned={earned > 0} />}
          >
            <p className="lead">{challenge.text}</p>
            <Tags
              items={[challenge.category, ...(challenge.needs ? [t('audit.needs', { box: challenge.needs })] : [])]}
            />
            <Section title={t('audit.verdicts')}>
              {audits.length === 0 && <Empty>{t('audit.none')}</Empty>}
              {audits.map((audit) => (
                <AuditCard key={`${audit.campaign.id} ${audit.span}`} audit={audit} />
              ))}
            </Section>
          </Screen>
        );
      }}
    </Loaded>
  );
}
