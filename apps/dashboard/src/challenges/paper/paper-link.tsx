import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../frame/membership';
import type { GameName } from '../../games/game';
import { ButtonLink } from '../../look/button';
import { gamePath } from '../../paths';

export function PaperLink({ game }: { game: GameName }): ReactNode {
  const t = useTranslations('challenges.paper');
  const { squadId, canWrite } = useMembership();
  if (!canWrite) return null;
  return (
    <ButtonLink icon="pencil" to={gamePath(squadId, game.slug, 'paper')}>
      {t('open')}
    </ButtonLink>
  );
}
