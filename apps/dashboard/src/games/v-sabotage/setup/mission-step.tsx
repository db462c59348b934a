import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { toggled } from '../../../data/toggled';
import { Choice, Choices, Collapsible, Loaded, PickOne } from '../../../ui';
import { type Mission, missionsOf, useBox } from '../box/box';
import { MissionEditor } from '../box/mission-editor';
import { MissionFacts } from '../box/mission-facts';
import { blankDraft, kindOf, scopes, type StepProps } from './draft';
import { usePreview } from './preview';

export function MissionStep({ draft: { scope, missions, override }, change }: StepProps): ReactNode {
  const t = useTranslations('vSabotage');
  const box = useBox();
  const several = scope === 'campaign';
  const kind = kindOf(scope);
  // What was chosen in later steps must not veto a choice in this one.
  const preview = usePreview({ ...blankDraft, scope, missions, override }).data?.preview;
  const options = kind === 'terrain' ? preview?.terrains : preview?.operations;

  const option = (mission: Mission): ReactNode => (
    <div key={mission.id} className="mission-option">
      <Choice
        label={mission.name}
        detail={<MissionFacts mission={mission} />}
        group={several ? undefined : 'mission'}
        order={several ? missions.indexOf(mission.id) + 1 : undefined}
        checked={missions.includes(mission.id)}
        refusal={options?.find(({ id }) => id === mission.id)?.refusal}
        onChange={() => change({ missions: several ? toggled(missions, mission.id) : [mission.id], expansion: null })}
      />
      <MissionEditor kind={kind} mission={mission} />
    </div>
  );

  return (
    <>
      <PickOne
        legend={t('setup.whatToPlay')}
        layout="segments"
        options={scopes.map((id) => ({ id, name: t(`setup.scope.${id}`) }))}
        chosen={scope}
        onChange={(next) => change({ scope: next, missions: [] })}
      />
      <Loaded answer={box}>
        {({ squad }) => {
          const all = missionsOf(squad.box, kind);
          const others = all.filter(({ owned }) => !owned);
          return (
            <div className="stack">
              <Choices legend={t(`setup.pick.${scope}`)} hint={t('setup.assumedHint')}>
                {all.filter(({ owned }) => owned).map(option)}
              </Choices>
              {others.length > 0 && (
                <Collapsible title={t('box.notOwned', { count: others.length })}>
                  <div data-layout="rows">{others.map(option)}</div>
                </Collapsible>
              )}
              <MissionEditor kind={kind} />
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
