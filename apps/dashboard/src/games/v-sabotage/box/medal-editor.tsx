import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button, IconButton, Stepper, TextField } from '../../../ui';
import type { Medal } from '../medals/medals';
import { ColourField } from './colour-field';
import { EntryEditor } from './entry-editor';

type Changes = Partial<Pick<Medal, 'boxes' | 'cards'>>;

export function MedalEditor({ medal }: { medal: Medal }): ReactNode {
  const t = useTranslations('vSabotage.box');
  return (
    <EntryEditor<Changes>
      name={medal.name}
      initial={{}}
      entryOf={(changes) => ({ medal: { rank: medal.rank, ...changes } })}
    >
      {(changes, setChanges) => {
        const { boxes, cards } = { ...medal, ...changes };
        const setCards = (next: Medal['cards']): void =>
          setChanges({ ...changes, cards: next.map(({ name, colour }) => ({ name, colour })) });
        return (
          <>
            <Stepper label={t('boxes')} value={boxes} onChange={(next) => setChanges({ ...changes, boxes: next })} />
            {cards.map((card, index) => (
              <div key={index} className="card stack">
                <div className="spread">
                  <TextField
                    label={t('cardName')}
                    required
                    value={card.name}
                    onChange={(name) => setCards(cards.with(index, { ...card, name }))}
                  />
                  <IconButton
                    icon="cross"
                    label={t('removeCard')}
                    onClick={() => setCards(cards.toSpliced(index, 1))}
                  />
                </div>
                <ColourField
                  value={card.colour}
                  onChange={(colour) => setCards(cards.with(index, { ...card, colour }))}
                />
              </div>
            ))}
            <Button icon="plus" onClick={() => setCards([...cards, { name: '', colour: 'YELLOW' }])}>
              {t('addCard')}
            </Button>
          </>
        );
      }}
    </EntryEditor>
  );
}
