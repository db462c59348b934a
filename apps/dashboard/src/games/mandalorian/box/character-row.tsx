import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Fact } from '../../../components/box/facts';
import type { Box, BoxEntry } from './box';
import { cardsOf, useDeckSummary } from './cards-field';
import { EntryRow, ifChanged } from './entry-row';

export function CharacterRow({ box, sheet }: { box: Box; sheet: Box['characters'][number] }): ReactNode {
  const t = useTranslations('mandalorian.box');
  const summary = useDeckSummary();
  const { character, health, noviceHealth, ability, abilityFrom } = sheet;
  const cards = cardsOf(sheet.cards);
  const entryOf = (entry: BoxEntry): BoxEntry =>
    'character' in entry
      ? {
          character: {
            ...entry.character,
            cards: ifChanged(entry.character.cards, cards),
            ability: ifChanged(entry.character.ability, ability),
          },
        }
      : entry;
  return (
    <EntryRow
      box={box}
      name={character.name}
      entry={{
        character: { id: character.id, health: health.value, noviceHealth: noviceHealth.value, cards, ability },
      }}
      entryOf={entryOf}
    >
      <Fact source={health.source} from={health.loadedFrom}>
        {t('value', { name: t('health'), value: health.value })}
      </Fact>
      <Fact source={noviceHealth.source} from={noviceHealth.loadedFrom}>
        {t('value', { name: t('noviceHealth'), value: noviceHealth.value })}
      </Fact>
      <Fact source={sheet.cards.source} from={sheet.cards.loadedFrom}>
        {summary(cards)}
      </Fact>
      {ability && (
        <Fact source={abilityFrom ? 'LOADED' : undefined} from={abilityFrom}>
          <bdi>{ability}</bdi>
        </Fact>
      )}
    </EntryRow>
  );
}
