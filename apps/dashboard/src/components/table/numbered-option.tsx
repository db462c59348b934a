import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, IconButton } from '../../ui';
import { useControls } from './controls';
import type { Option } from './menus';

const NUMBERS_SHOWN = 3;

interface NumberedOptionProps {
  option: Option;
  ask: NonNullable<Option['ask']>;
  shortcut: string | undefined;
}

/** The choice and its number are one tap. */
export function NumberedOption({ option, ask, shortcut }: NumberedOptionProps): ReactNode {
  const t = useTranslations('table');
  const { choose, pending } = useControls();
  const [expanded, setExpanded] = useState(false);
  const numbers = Array.from({ length: ask.most - ask.least }, (_, index) => ask.least + index + 1);
  const folded = !expanded && numbers.length > NUMBERS_SHOWN + 1;
  const playing = (number: number): Parameters<typeof Button>[0] => ({
    'aria-label': t('numbered', { option: option.label, ask: ask.label, number }),
    disabled: pending,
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
