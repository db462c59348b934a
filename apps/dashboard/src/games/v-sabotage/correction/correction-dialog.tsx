import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CorrectionForm } from '../../../components/table/correction-form';
import { CounterFields } from '../../../components/table/counter-fields';
import { Choice, ListField, Loaded } from '../../../ui';
import { useComponents } from '../box/components';
import type { Trooper } from '../model/state';
import type { BoardProps, FieldsProps } from './correction';
import { subjectsOf } from './subjects';
import { useSlipQuestion } from './use-slip-question';

const counters = [
  'actionPoints',
  'wounds',
  'bonusTokens',
  'turn',
  'objectivesDone',
  'entrances',
  'armedTnt',
  'dangerTokens',
  'luckTokens',
] as const;
const switches = ['visible', 'uniform', 'alarm'] as const;

interface CorrectionDialogProps extends BoardProps {
  /** Whose sheet it opens on. */
  trooper: Trooper | undefined;
  onClose: () => void;
}

export function CorrectionDialog({ board, trooper, onClose }: CorrectionDialogProps): ReactNode {
  const questionOn = useSlipQuestion(board);
  return (
    <CorrectionForm questionOn={questionOn} subjects={subjectsOf(board)} first={trooper?.commando.id} onClose={onClose}>
      {(fields, subject) => {
        const holder = board.troopers.find(({ commando }) => commando.id === subject);
        return (
          <>
            <PlainFields {...fields} />
            {holder && <HoldingsFields board={board} trooper={holder} {...fields} />}
          </>
        );
      }}
    </CorrectionForm>
  );
}

/** A field for each number and switch that has a value. */
function PlainFields({ values, change }: FieldsProps): ReactNode {
  const t = useTranslations('vSabotage.correction.field');
  return (
    <>
      <div data-layout="grid">
        {switches.map((name) => {
          const on = values[name];
          return (
            typeof on === 'boolean' && (
              <Choice key={name} label={t(name)} checked={on} onChange={() => change({ [name]: !on })} />
            )
          );
        })}
      </div>
      <CounterFields names={counters} values={values} labelOf={(name) => t(name)} change={change} />
    </>
  );
}

function HoldingsFields({
  board,
  trooper,
  values,
  change,
}: BoardProps & FieldsProps & { trooper: Trooper }): ReactNode {
  const t = useTranslations('vSabotage.correction.field');
  const answer = useComponents();
  const cards = [...trooper.cards, ...board.xpDecks];
  const held = values.xpCards ?? [];
  return (
    <>
      <Loaded answer={answer}>
        {({ squad }) => (
          <ListField
            legend={t('items')}
            repeats
            options={squad.box.items}
            chosen={values.items ?? []}
            onChange={(items) => change({ items })}
          />
        )}
      </Loaded>
      {cards.length > 0 && (
        <ListField legend={t('xpCards')} options={cards} chosen={held} onChange={(xpCards) => change({ xpCards })} />
      )}
      {held.length > 0 && (
        <ListField
          legend={t('faceDownCards')}
          options={cards.filter(({ id }) => held.includes(id))}
          chosen={values.faceDownCards?.filter((id) => held.includes(id)) ?? []}
          onChange={(faceDownCards) => change({ faceDownCards })}
        />
      )}
    </>
  );
}
