import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CertificateButton } from '../../../audit/certificate';
import { ChallengesScreen } from '../../../challenges/challenges-screen';
import { Loaded } from '../../../look/loaded';
import { Section } from '../../../look/screen';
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
                {medal.earned && <CertificateButton of={{ rank: medal.rank }} />}
              </MedalRow>
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
