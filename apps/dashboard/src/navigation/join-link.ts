export interface JoinLink {
  code: string;
  forDevice: boolean;
  /** The campaign whose table it leads to. */
  table?: string;
}

/** The code rides in the fragment, which browsers never send, so it reaches no log. */
export function joinPath({ code, forDevice, table }: JoinLink): string {
  return `/join#${code}${forDevice ? '&device' : ''}${table ? `&table=${table}` : ''}`;
}

export function readJoinLink(hash: string): JoinLink {
  const [code = '', ...flags] = hash.slice(1).split('&');
  const table = flags.map((flag) => /^table=([\w-]+)$/.exec(flag)?.[1]).find(Boolean);
  return { code, forDevice: flags.includes('device'), table };
}
