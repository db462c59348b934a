import { isOneOf } from '../data/type-guards';
import { stored } from './stored';

export const themes = ['auto', 'light', 'dark'] as const;

export const chosenTheme = stored('theme', isOneOf(themes), 'auto');

export function followChosenTheme(): void {
  const apply = (): void => document.documentElement.setAttribute('data-theme', chosenTheme.read());
  apply();
  chosenTheme.subscribe(apply);
}
