import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { gamePath } from '../../../navigation/paths';
import { ButtonLink, Collapsible } from '../../../ui';
import { vSabotage } from '../model/paths';
import { type Assumption, type Campaign, isInPlay } from '../model/state';
import { AssumptionRows } from './assumption-rows';

/** The guesses that matter now, and the counts of the terrains in play even once they are confirmed. */
export function Assumptions({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations('vSabotage');
  const { canWrite, squadId } = useMembership();

  if (!canWrite || campaign.archived || campaign.state.status !== 'PLAYING') return null;

  const guesses = campaign.board.assumptions.filter(({ endedOperation }) => !endedOperation);
  const confirmed = campaign.board.terrains
    .filter((terrain) => isInPlay(terrain) && !guesses.some(({ key }) => key === terrain.layoutKey))
    .map(({ layoutKey: key, name, counts: { objectives, entrances } }): Assumption => {
      const counts = t('box.layout', { objectives: objectives.value, entrances: entrances.value });
      return { kind: 'LAYOUT', key, text: t('box.count', { name, value: counts }), endedOperation: null };
    });
  return (
    <Collapsible title={t('assumptions.title', { count: guesses.length })} lazy>
      <AssumptionRows campaign={campaign} assumptions={[...guesses, ...confirmed]} />
      <ButtonLink icon="box" to={gamePath(squadId, vSabotage.slug, 'box')}>
        {t('assumptions.openBox')}
      </ButtonLink>
    </Collapsible>
  );
}
