import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Loaded, Section } from '../../../ui';
import { MedalArt } from './medal-art';
import { MedalRow } from './medal-row';
import { useMedals } from './medals';

export function NextMedal(): ReactNode {
  const t = useTranslations('vSabotage.medals');
  const answer = useMedals();
  return (
    <Section title={t('next')}>
      <Loaded answer={answer}>
        {({ squad: { medals } }) => {
          const next = medals.find(({ earned }) => !earned);
          const won = medals.filter(({ earned }) => earned).length;
          return (
            <ul className="rows">
              {next && <MedalRow medal={next} />}
              <li className="medal-case">
                <p className="kicker">{t('won', { won, all: medals.length })}</p>
                {medals.map(({ rank, earned }) => (
                  <MedalArt key={rank} rank={rank} earned={earned} />
                ))}
              </li>
            </ul>
          );
        }}
      </Loaded>
    </Section>
  );
}
