import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ShareFeat } from '../../../components/feats/share-feat';
import { ChallengesScreen } from '../../../components/challenges/challenges-screen';
import { Loaded, Section } from '../../../ui';
import { MedalRow } from './medal-row';
import { useMedals } from './medals';
import { XpCards } from './xp-cards';

export default function MedalsScreen(): ReactNode {
  return (
    <ChallengesScreen>
      <MedalTrack />
    </ChallengesScreen>
  );
}

function MedalTrack(): ReactNode {
  const t = useTranslations('vSabotage.medals');
  const answer = useMedals();
  return (
    <Section title={t('track')}>
      <Loaded answer={answer}>
        {({ squad }) => (
          <ol className="medal-track">
            {squad.medals.map((medal) => (
              <MedalRow key={medal.rank} medal={medal}>
                {medal.earned && medal.cards.length > 0 && <XpCards cards={medal.cards} />}
                {medal.earned && <ShareFeat of={{ medal: medal.rank }} />}
              </MedalRow>
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
