import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { Icon, type IconName } from './icon';

export type ButtonTone = 'primary' | 'plain' | 'quiet' | 'danger';

interface Appearance {
  tone?: ButtonTone;
  icon?: IconName;
}

interface ButtonProps extends Appearance, ComponentProps<'button'> {
  /** Disabled until an answer comes. It is dimmed only if that takes a while, so a quick answer causes no flicker. */
  waiting?: boolean;
}

const DIM_AFTER_MS = 400;

/** A disabled button stays in the tab order, so that the keyboard keeps its place while an action is on its way. */
export function Button(props: ButtonProps): ReactNode {
  const { tone = 'plain', icon, disabled, waiting = false, onClick, children, ...rest } = props;
  const hasWaited = useHasLasted(waiting, DIM_AFTER_MS);
  const isDisabled = waiting || disabled;
  return (
    <button
      type="button"
      className="button"
      data-tone={tone}
      aria-disabled={isDisabled}
      data-dimmed={hasWaited || disabled === true}
      onClick={isDisabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

function useHasLasted(holds: boolean, ms: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  if (hasLasted && !holds) setLasted(false);
  useEffect(() => {
    const timer = holds ? setTimeout(() => setLasted(true), ms) : undefined;
    return () => clearTimeout(timer);
  }, [holds, ms]);
  return hasLasted;
}

export function ButtonLink({
  tone = 'plain',
  icon,
  children,
  ...rest
}: Appearance & ComponentProps<typeof Link>): ReactNode {
  return (
    <Link className="button" data-tone={tone} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }): ReactNode {
  return <Button tone="quiet" aria-label={label} title={label} data-square {...rest} />;
}

export function Caption({ title, detail }: { title: ReactNode; detail?: ReactNode }): ReactNode {
  return (
    <span className="caption">
      <strong dir="auto">{title}</strong> {detail && <small>{detail}</small>}
    </span>
  );
}
