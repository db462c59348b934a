import './rules.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Rule } from './rules';

export function Passages({ rule }: { rule: Rule }): ReactNode {
  const t = useTranslations('rules.basis');
  return rule.passages.map(({ basis, text }) => (
    <p key={basis} data-basis={basis}>
      {basis !== 'BOOK' && <span className="basis">{t(basis)}</span>} {text}
    </p>
  ));
}
