import { Fragment, type ReactNode } from 'react';
import { Button, type ButtonTone } from '../look/button';
import { useControls } from './controls';
import type { Option } from './menus';
import { NumberedOption } from './numbered-option';

export function OptionList({ options, tone }: { options: readonly Option[]; tone: ButtonTone }): ReactNode {
  const { choose, pending } = useControls();
  return (
    <div className="options">
      {options.map((option, index) => (
        <Fragment key={JSON.stringify(option.action)}>
          {option.ask && option.ask.label !== options[index - 1]?.ask?.label && (
            <p className="kicker">{option.ask.label}</p>
          )}
          {option.ask ? (
            <NumberedOption option={option} ask={option.ask} />
          ) : (
            <Button
              tone={option.refusal ? 'plain' : tone}
              data-refused={option.refusal !== null}
              disabled={pending}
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
