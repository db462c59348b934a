/** The first that matches counts, since most browsers also name those that they descend from. */
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Mac: /Macintosh/,
  Windows: /Windows/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg/,
  'Samsung Internet': /SamsungBrowser/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

/** Such as “iPhone · Safari”, so that a member can tell their devices apart. */
export function deviceName(): string | null {
  const { userAgent, maxTouchPoints } = navigator;
  const first = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0];
  // An iPad says that it is a Mac.
  const system = first(SYSTEMS) === 'Mac' && maxTouchPoints > 1 ? 'iPad' : first(SYSTEMS);
  return [system, first(BROWSERS)].filter(Boolean).join(' · ') || null;
}
