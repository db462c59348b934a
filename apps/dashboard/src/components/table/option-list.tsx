import { Fragment, type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, type ButtonTone, IconButton } from '../../ui';
import { useControls } from './controls';
import type { Option } from './menus';
import { digitAt } from './use-shortcuts';

const NUMBERS_SHOWN = 3;

interface OptionListProps {
  options: readonly Option[];
  tone: ButtonTone;
  /** How many buttons before these have a digit for their key. */
  after?: number;
}

export function OptionList({ options, tone, after = 0 }: OptionListProps): ReactNode {
  const { choose, isBlocked } = useControls();
  return (
    <div className="options">
      {options.map((option, index) => (
        <Fragment key={JSON.stringify(option.action)}>
          {option.ask && option.ask.label !== options[index - 1]?.ask?.label && (
            <p className="kicker">{option.ask.label}</p>
          )}
          {option.ask ? (
            <NumberedOption option={option} ask={option.ask} shortcut={digitAt(after + index)} />
          ) : (
            <Button
              tone={option.refusal ? 'plain' : tone}
              data-refused={option.refusal !== null}
              aria-keyshortcuts={digitAt(after + index)}
              waiting={isBlocked(option)}
              onClick={() => choose(option)}
            >
              <bdi>{option.label}</bdi>
            </Button>
          )}
        </Fragment>
      ))}
    </div>
  );
}

interface NumberedOptionProps {
  option: Option;
  ask: NonNullable<Option['ask']>;
  shortcut: string | undefined;
}

/** The choice and its number are one tap. */
function NumberedOption({ option, ask, shortcut }: NumberedOptionProps): ReactNode {
  const t = useTranslations('table');
  const { choose, pending } = useControls();
  const [expanded, setExpanded] = useState(false);
  const numbers = Array.from({ length: ask.most - ask.least }, (_, index) => ask.least + index + 1);
  const folded = !expanded && numbers.length > NUMBERS_SHOWN + 1;
  const playing = (number: number): Parameters<typeof Button>[0] => ({
    'aria-label': t('numbered', { option: option.label, ask: ask.label, number }),
    waiting: pending,
    onClick: () => choose(option, number),
  });

  return (
    <div className="numbered" data-refused={option.refusal !== null}>
      <Button data-number={ask.least} aria-keyshortcuts={shortcut} {...playing(ask.least)}>
        <bdi>{option.label}</bdi> <b data-shows={ask.least} />
      </Button>
      <div>
        {(folded ? numbers.slice(0, NUMBERS_SHOWN) : numbers).map((number) => (
          <Button key={number} data-square data-number={number} {...playing(number)}>
            <b>{number}</b>
          </Button>
        ))}
        {folded && (
          <IconButton icon="more" label={t('higher', { option: option.label })} onClick={() => setExpanded(true)} />
        )}
      </div>
    </div>
  );
}
