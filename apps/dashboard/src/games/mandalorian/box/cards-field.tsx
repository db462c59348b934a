import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../graphql/graphql';
import { Button } from '../../../look/button';
import { Choice } from '../../../look/choice';
import { Stepper } from '../../../look/fields';
import { Fold } from '../../../look/screen';
import type { Box } from './box';

type Card = Schema<'SkillCardInput'>;

export const cardsOf = ({ value }: Box['childCards']): Card[] =>
  value.map(({ name, strength, tactical }) => ({ name, strength, tactical }));

export const strengthsOf = (cards: readonly Card[]): string =>
  cards.map(({ strength, tactical }) => `${strength}${tactical ? '*' : ''}`).join(', ');

interface CardsFieldProps {
  cards: Card[];
  /** Players say how many cards the deck has. */
  resizable?: boolean;
  onChange: (cards: Card[]) => void;
}

export function CardsField({ cards, resizable, onChange }: CardsFieldProps): ReactNode {
  const t = useTranslations('mandalorian.box');
  return (
    <Fold title={t('cards', { strengths: strengthsOf(cards) })}>
      {cards.map((card, index) => (
        <div key={index} className="skill-card">
          <Stepper
            label={t('card', { number: index + 1 })}
            value={card.strength}
            onChange={(strength) => onChange(cards.with(index, { ...card, strength }))}
          />
          <Choice
            label={t('tactical')}
            checked={card.tactical === true}
            onChange={() => onChange(cards.with(index, { ...card, tactical: !card.tactical }))}
          />
        </div>
      ))}
      {resizable && (
        <div className="pair">
          <Button disabled={cards.length < 2} onClick={() => onChange(cards.slice(0, -1))}>
            {t('removeCard')}
          </Button>
          <Button onClick={() => onChange([...cards, { strength: 1 }])}>{t('addCard')}</Button>
        </div>
      )}
    </Fold>
  );
}
