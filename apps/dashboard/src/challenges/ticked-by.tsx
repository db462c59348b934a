import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';

/** Who claimed a challenge or copied it from paper, and when. */
export function TickedBy({
  claim: { at, by },
}: {
  claim: { at: string; by: { name: string | null } | null };
}): ReactNode {
  const t = useTranslations();
  const date = useFormatter().dateTime(new Date(at), { dateStyle: 'medium' });
  return t.rich('challenges.paper.tickedBy', {
    name: by?.name ?? t('members.unnamed'),
    date,
    own: (name) => <bdi>{name}</bdi>,
  });
}
