import { stored } from './stored';

export const themes = ['auto', 'light', 'dark'] as const;
type Theme = (typeof themes)[number];

export const chosenTheme = stored('theme', (value): value is Theme => themes.some((it) => it === value), 'auto');

export function followChosenTheme(): void {
  const apply = (): void => document.documentElement.setAttribute('data-theme', chosenTheme.read());
  apply();
  chosenTheme.subscribe(apply);
}
