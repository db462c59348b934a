import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { ChallengeFields, Points } from '../challenges/challenge';
import { isComplete } from '../challenges/progress';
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
    query Audits($squadId: ID!, $game: GameId!, $id: ID!, $box: ID) {
      squad(id: $squadId) {
        id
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
          audits(first: 20, box: $box) {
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
  const { challengeId = '', box } = useParams();
  const answer = useLiveQuery(Audits, { squadId, game: game.id, id: challengeId, box });
  const back = { to: gamePath(squadId, game.slug, 'challenges'), label: t('frame.challenges') };

  return (
    <Loaded answer={answer}>
      {({ squad }) => {
        const [progress] = squad.challenges;
        if (!progress) return <Screen narrow back={back} title={t('deadEnd.notFound.title')} />;
        const { challenge, boxes, audits } = progress;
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
