import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { BoxFile } from '../../../components/box/box-file';
import { BoxRow } from '../../../components/box/box-row';
import { Fact, Facts } from '../../../components/box/facts';
import { Collapsible, Empty, Loaded, Screen, Section } from '../../../ui';
import { type Medal, useMedals } from '../medals/medals';
import { type Mission, type MissionKind, missionsOf, useBox } from './box';
import { ComponentLists } from './component-lists';
import { useComponents } from './components';
import { Expansions } from './expansions';
import { MedalEditor } from './medal-editor';
import { MissionEditor } from './mission-editor';
import { MissionFacts } from './mission-facts';
import { useBoxOperations } from './operations';
import { AddOwnCommando, OwnCommandos } from './own';
import { Paste } from './paste';

export default function BoxScreen(): ReactNode {
  const t = useTranslations();
  const { squadName, canWrite } = useMembership();
  const medals = useMedals();
  const components = useComponents();
  return (
    <Screen kicker={squadName} title={t('box.title')}>
      <p className="lead">{t('vSabotage.box.intro')}</p>
      <div className="columns">
        <div>
          <BoxFile {...useBoxOperations()} entryOf={(file) => ({ file })} />
          <Expansions />
          <Missions kind="operation" />
        </div>
        <div>
          <Section title={t('vSabotage.box.components')}>
            <Loaded answer={components}>{({ squad }) => <ComponentLists box={squad.box} />}</Loaded>
            {canWrite && <Paste of="XP_CARDS" />}
          </Section>
          <Section title={t('vSabotage.box.own.title')}>
            <p className="hint">{t('vSabotage.box.own.hint')}</p>
            <OwnCommandos own={components.data?.squad.box.own ?? []} />
            {canWrite && <AddOwnCommando />}
          </Section>
          <Missions kind="terrain" />
          <Section title={t('vSabotage.box.medals')}>
            <Loaded answer={medals}>
              {({ squad }) => (
                <ul className="rows">
                  {squad.medals.map((medal) => (
                    <MedalValues key={medal.rank} medal={medal} />
                  ))}
                </ul>
              )}
            </Loaded>
          </Section>
        </div>
      </div>
    </Screen>
  );
}

function Missions({ kind }: { kind: MissionKind }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const { canWrite } = useMembership();
  const answer = useBox();

  const list = (missions: Mission[]): ReactNode => (
    <ul className="rows">
      {missions.map((mission) => (
        <BoxRow key={mission.id} name={mission.name} facts={<MissionFacts mission={mission} everySource />}>
          <MissionEditor kind={kind} mission={mission} />
        </BoxRow>
      ))}
    </ul>
  );

  return (
    <Section title={t(`list.${kind}`)}>
      {kind === 'operation' && <p className="hint">{t('unlisted')}</p>}
      <Loaded answer={answer}>
        {({ squad }) => {
          const all = missionsOf(squad.box, kind);
          const others = all.filter(({ owned }) => !owned);
          return (
            <>
              {all.length > others.length ? list(all.filter(({ owned }) => owned)) : <Empty>{t('none')}</Empty>}
              {others.length > 0 && (
                <Collapsible title={t('notOwned', { count: others.length })}>{list(others)}</Collapsible>
              )}
            </>
          );
        }}
      </Loaded>
      {canWrite && (
        <div className="pair">
          <MissionEditor kind={kind} />
          {kind === 'operation' && <Paste of="OPERATIONS" />}
        </div>
      )}
    </Section>
  );
}

function MedalValues({ medal }: { medal: Medal }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const format = useFormatter();
  const noCards = t(medal.cardsSource === 'ASSUMED' ? 'cardsUnknown' : 'noCards');
  const facts = (
    <Facts>
      <Fact source={medal.boxesSource} from={medal.loadedFrom}>
        {t('boxCount', { count: medal.boxes })}
      </Fact>
      <Fact source={medal.cardsSource} from={medal.loadedFrom}>
        <bdi>{format.list(medal.cards.map(({ name }) => name)) || noCards}</bdi>
      </Fact>
    </Facts>
  );

  return (
    <BoxRow name={medal.name} facts={facts}>
      <MedalEditor medal={medal} />
    </BoxRow>
  );
}
