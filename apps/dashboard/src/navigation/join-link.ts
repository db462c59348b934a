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

/** A code that lets new people in has this many characters, and one that signs a device in has more. */
const INVITATION_CODE_LENGTH = 8;

const SHORT_CODE = /^(?:[0-9a-z]{4}){2,4}$/i;

/** In groups, as it was shown. Undefined for the long code of a link. */
export function asShortCode(code: string): string | undefined {
  return SHORT_CODE.test(code) ? code.toUpperCase().match(/.{4}/g)?.join('-') : undefined;
}

/** Where a pasted link or a typed short code leads. A link's address is ignored, since the server may have a new one. */
export function pathOfLinkOrCode(text: string): string | undefined {
  const link = /\/(?:join|arrive)#[\w&=-]+/.exec(text)?.[0];
  const code = text.replace(/[\s\p{Pd}]/gu, '');
  if (link || !SHORT_CODE.test(code)) return link;
  return joinPath({ code, forDevice: code.length > INVITATION_CODE_LENGTH });
}
