import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { Button, Collapsible, numbersUpTo, PickOne, TextField } from '../../../ui';
import type { Box } from './box';

type Card = Schema<'SkillCardInput'>;

const STRONGEST = 4;
const NO_STRENGTH = 0;

export const cardsOf = ({ value }: Box['childCards']): Card[] =>
  value.map(({ name, strength, tactical, slot }) => ({ name, strength, tactical, slot: slot?.id }));

/** A deck in one line: "Skill cards: 1, 2 (+1), tactical". */
export function useDeckSummary(): (cards: readonly Card[]) => string {
  const t = useTranslations('mandalorian');
  const brief = ({ strength, tactical, slot }: Card): string =>
    tactical ? t('table.tactical') : `${strength ?? ''}${slot ? ' (+1)' : ''}`;
  return (cards) => t('box.cards', { strengths: cards.map(brief).join(', ') });
}

interface CardsFieldProps {
  box: Box;
  cards: Card[];
  onChange: (cards: Card[]) => void;
}

export function CardsField({ box, cards, onChange }: CardsFieldProps): ReactNode {
  const t = useTranslations('mandalorian.box');
  const summary = useDeckSummary();
  return (
    <Collapsible title={summary(cards)}>
      <div className="skill-cards">
        {cards.map((card, index) => (
          <CardFields
            key={index}
            box={box}
            number={index + 1}
            card={card}
            onChange={(changes) => onChange(cards.with(index, { ...card, ...changes }))}
          />
        ))}
      </div>
      <div className="pair">
        <Button disabled={cards.length < 2} onClick={() => onChange(cards.slice(0, -1))}>
          {t('removeCard')}
        </Button>
        <Button onClick={() => onChange([...cards, { strength: 1 }])}>{t('addCard')}</Button>
      </div>
    </Collapsible>
  );
}

interface CardFieldsProps {
  box: Box;
  number: number;
  card: Card;
  onChange: (changes: Card) => void;
}

function CardFields({ box, number, card: { strength, tactical, slot, name }, onChange }: CardFieldsProps): ReactNode {
  const t = useTranslations('mandalorian.box');
  const slotName = box.actionSlots.find(({ id }) => id === slot)?.name;
  const details = [name, slotName && t(tactical ? 'worksOn' : 'bonusOn', { slot: slotName })].filter(Boolean);
  return (
    <div role="group" aria-label={t('card', { number })}>
      <PickOne
        legend={t('card', { number })}
        layout="segments"
        options={[...numbersUpTo(STRONGEST), { id: NO_STRENGTH, name: t('tactical') }]}
        chosen={tactical ? NO_STRENGTH : strength}
        onChange={(next) => onChange({ strength: next, tactical: next === NO_STRENGTH })}
      />
      <Collapsible title={details.join(' · ') || t(tactical ? 'abilityAndName' : 'bonusAndName')}>
        <PickOne<NonNullable<Card['slot']> | ''>
          legend={t(tactical ? 'abilitySlot' : 'bonus')}
          layout="segments"
          options={[{ id: '', name: t('noSlot') }, ...box.actionSlots]}
          chosen={slot ?? ''}
          onChange={(next) => onChange({ slot: next || undefined })}
        />
        <TextField label={t('cardName')} value={name ?? ''} onChange={(text) => onChange({ name: text || null })} />
      </Collapsible>
    </div>
  );
}
