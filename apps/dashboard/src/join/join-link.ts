export interface JoinLink {
  code: string;
  forDevice: boolean;
}

/** The code rides in the fragment, which browsers never send, so it reaches no log. */
export function joinUrl(origin: string, { code, forDevice }: JoinLink): string {
  return `${origin}/join#${code}${forDevice ? '&device' : ''}`;
}

export function readJoinLink(hash: string): JoinLink {
  const [code = '', ...flags] = hash.slice(1).split('&');
  return { code, forDevice: flags.includes('device') };
}
