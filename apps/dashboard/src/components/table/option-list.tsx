import { Fragment, type ReactNode } from 'react';
import { Button, type ButtonTone } from '../../ui';
import { useControls } from './controls';
import type { Option } from './menus';
import { NumberedOption } from './numbered-option';
import { digitAt } from './use-shortcuts';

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
              disabled={isBlocked(option)}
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
