import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, IconButton } from '../../../look/button';
import { Choice, Choices } from '../../../look/choice';
import { Stepper, TextField } from '../../../look/fields';
import { FormSheet } from '../../../look/sheet';
import type { Medal } from '../medals/medals';
import { useBoxEdit } from './box';

type Card = Medal['cards'][number];

const colours = ['YELLOW', 'BLUE'] as const;

export function MedalEditor({ medal }: { medal: Medal }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const edit = useBoxEdit();
  const [changes, setChanges] = useState<{ boxes?: number; cards?: Card[] }>();
  const { boxes, cards } = { ...medal, ...changes };
  const title = t('correct', { name: medal.name });
  const close = (): void => setChanges(undefined);
  const setCards = (next: Card[]): void =>
    setChanges({ ...changes, cards: next.map(({ name, colour }) => ({ name, colour })) });

  return (
    <>
      <IconButton icon="pencil" label={title} onClick={() => setChanges({})} />
      {changes && (
        <FormSheet
          title={title}
          command={edit}
          onClose={close}
          onSubmit={() => edit.send({ medal: { rank: medal.rank, ...changes } }, close)}
        >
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
                <IconButton icon="cross" label={t('removeCard')} onClick={() => setCards(cards.toSpliced(index, 1))} />
              </div>
              <Choices legend={t('deck')} layout="segments">
                {colours.map((colour) => (
                  <Choice
                    key={colour}
                    group={`colour-${index}`}
                    label={t(`colour.${colour}`)}
                    checked={colour === card.colour}
                    onChange={() => setCards(cards.with(index, { ...card, colour }))}
                  />
                ))}
              </Choices>
            </div>
          ))}
          <Button icon="plus" onClick={() => setCards([...cards, { name: '', colour: 'YELLOW' }])}>
            {t('addCard')}
          </Button>
        </FormSheet>
      )}
    </>
  );
}
