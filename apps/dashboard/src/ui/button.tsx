import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon, type IconName } from './icon';

export type ButtonTone = 'primary' | 'plain' | 'quiet' | 'danger';

interface Appearance {
  tone?: ButtonTone;
  icon?: IconName;
}

/** A disabled button stays in the tab order, so that the keyboard keeps its place while an action is on its way. */
export function Button(props: Appearance & ComponentProps<'button'>): ReactNode {
  const { tone = 'plain', icon, disabled, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className="button"
      data-tone={tone}
      aria-disabled={disabled}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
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

export function IconButton({ label, ...rest }: Appearance & ComponentProps<'button'> & { label: string }): ReactNode {
  return <Button tone="quiet" aria-label={label} title={label} data-square {...rest} />;
}

export function Caption({ title, detail }: { title: ReactNode; detail?: ReactNode }): ReactNode {
  return (
    <span className="caption">
      <strong dir="auto">{title}</strong> {detail && <small>{detail}</small>}
    </span>
  );
}
