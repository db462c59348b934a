import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import type { GameName } from '../../navigation/game-name';
import { gamePath } from '../../navigation/paths';
import { ButtonLink } from '../../ui';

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
