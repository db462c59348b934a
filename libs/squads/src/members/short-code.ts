import type { IdGenerator } from '../ids-and-tokens';
import type { Invitation } from '../squad';

/** Crockford's base 32, which has no two characters that look alike. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const SHORT_CODE = /^(?:[0-9A-Z]{4}){2,4}$/;

/** The more a link gives and the longer it lasts, the longer its code. The dashboard tells a device link by that. */
export function newShortCode(ids: IdGenerator, { member, kind }: Pick<Invitation, 'member' | 'kind'>): string {
  const length = member === null ? 8 : kind === 'recovery' ? 16 : 12;
  const bits = BigInt(`0x${ids.id('short code')}`);
  return Array.from({ length }, (_, place) => ALPHABET[Number((bits >> BigInt(5 * place)) & 31n)]).join('');
}

export function inGroups(shortCode: string): string {
  return shortCode.replace(/.{4}(?=.)/g, '$&-');
}

/** Forgives case, spaces, dashes and look-alike letters. Null for anything else, such as the code in a link. */
export function readShortCode(typed: string): string | null {
  const code = typed
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return SHORT_CODE.test(code) ? code : null;
}
