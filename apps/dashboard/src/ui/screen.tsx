import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';

interface ScreenProps {
  title: string;
  kicker?: string;
  back?: { to: string; label: string };
  /** Beside the title. */
  aside?: ReactNode;
  narrow?: boolean;
  /**
   * For a screen with styles of its own. A selector such as `.screen:has(.table) h1` would do, but the browser then works
   * out the styles of the whole screen again whenever an element comes or goes.
   */
  kind?: 'table' | 'big-screen' | 'timeline';
  children?: ReactNode;
}

export function Screen({ title, kicker, back, aside, narrow, kind, children }: ScreenProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // No page loads between screens, so nothing else tells a screen reader that there is a new one.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <main className="screen" data-narrow={narrow} data-kind={kind}>
      <title>{`${title} · Debrief`}</title>
      <header className="screen-head">
        {back && (
          <Link className="back" to={back.to}>
            <Icon name="back" />
            <bdi>{back.label}</bdi>
          </Link>
        )}
        {kicker && <p className="kicker">{kicker}</p>}
        <div className="spread">
          <h1 ref={heading} tabIndex={-1} dir="auto">
            {title}
          </h1>
          {aside}
        </div>
      </header>
      {children}
    </main>
  );
}

export function Section({ title, aside, children }: Pick<ScreenProps, 'title' | 'aside' | 'children'>): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** What the screen is for, kept under the thumb. */
export function BottomBar({ children }: { children: ReactNode }): ReactNode {
  return <div className="bottom-bar">{children}</div>;
}
