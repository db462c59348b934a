import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAddressedGame } from '../../navigation/game-name';
import { ButtonLink, Section } from '../../ui';
import { subjectOf, type Terms } from './terms';
import { useStatisticsPath } from './view';

/** Leads to the page of each person and each character that has played. */
export function Profiles({ terms: { people, characters } }: { terms: Terms }): ReactNode {
  const t = useTranslations('statistics.profile');
  const [pathOf, game] = [useStatisticsPath(), useAddressedGame().id];
  const lists = [
    { title: t('people'), rows: people, pathTo: (person: string) => pathOf('person', { person }) },
    {
      title: t('characters', { game }),
      rows: characters,
      pathTo: (key: string) => pathOf('character', { subject: subjectOf(key) }),
    },
  ];
  return lists.map(
    ({ title, rows, pathTo }) =>
      rows.length > 0 && (
        <Section key={title} title={title}>
          <div className="statistics-links">
            {rows.map(({ key, label }) => (
              <ButtonLink key={key} to={pathTo(key)}>
                <bdi>{label}</bdi>
              </ButtonLink>
            ))}
          </div>
        </Section>
      ),
  );
}
