import './shortcuts.css';
import { useEffect } from 'react';
import { shortcutsOn } from '../../device/shortcuts-on';
import { useStored } from '../../device/stored';

const TYPING = 'input:not([type=radio], [type=checkbox]), select, textarea';

/** The key of the option at this place in a list. */
export const digitAt = (index: number): string | undefined => (index < 9 ? String(index + 1) : undefined);

function press(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !(target instanceof Element)) return;
  if (target.matches(TYPING) || (key.startsWith('Arrow') && target.matches('input'))) return;

  // An option that takes a number is two keys: its place in the list, then the number.
  const number = target.closest('.numbered')?.querySelector(`[data-number="${CSS.escape(key)}"]`);
  const scope = target.closest('dialog') ?? document.querySelector('dialog[open]') ?? document;
  const control = number ?? scope.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (!number && control.closest('.numbered')) control.focus();
  else control.click();
}

/** A key presses the control that names it in `aria-keyshortcuts`, in the dialog on top if there is one. */
export function useShortcuts(): void {
  const on = useStored(shortcutsOn);
  useEffect(() => {
    if (!on) return undefined;
    addEventListener('keydown', press);
    document.body.setAttribute('data-shortcuts', '');
    return () => {
      removeEventListener('keydown', press);
      document.body.removeAttribute('data-shortcuts');
    };
  }, [on]);
}
