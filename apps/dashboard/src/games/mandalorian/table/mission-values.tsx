import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { AfterBoxEdit } from '../../../components/box/after-edit';
import { useControls } from '../../../components/table/controls';
import { Collapsible, Loaded } from '../../../ui';
import { useBox } from '../box/box';
import { CharacterRow } from '../box/character-row';
import { MissionRow } from '../box/mission-row';
import { ThreatRow } from '../box/threats';
import type { Mission } from '../model/state';

/** A value put right here takes effect in the mission at once. */
export function MissionValues({ mission }: { mission: Mission }): ReactNode {
  const t = useTranslations('mandalorian.briefing');
  const { send } = useControls();

  const adopt = (): void => send({ adoptBox: true });
  return (
    <Collapsible title={t('values')} lazy>
      <AfterBoxEdit value={adopt}>
        <Values mission={mission} />
      </AfterBoxEdit>
    </Collapsible>
  );
}

function Values({ mission: { setup } }: { mission: Mission }): ReactNode {
  return (
    <Loaded answer={useBox()}>
      {({ squad: { box } }) => (
        <ul className="rows">
          {box.characters
            .filter(({ character }) => setup.characters.some(({ id }) => id === character.id))
            .map((sheet) => (
              <CharacterRow key={sheet.character.id} box={box} sheet={sheet} />
            ))}
          {box.missions.map(
            (sheet) => sheet.id === setup.mission && <MissionRow key={sheet.id} box={box} sheet={sheet} />,
          )}
          {box.threats.map((threat) => (
            <ThreatRow key={threat.id} box={box} threat={threat} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}
