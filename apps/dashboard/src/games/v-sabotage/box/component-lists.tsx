import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql, type Schema } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import { BoxRow } from '../../../components/box/box-row';
import { Collapsible, Loaded, SourceMark } from '../../../ui';
import type { Components } from './components';
import { CountsEditor } from './counts-editor';
import { KitEditor } from './kit-editor';
import { LayoutEditor } from './layout-editor';
import { XpCardEditor } from './xp-card-editor';

const TerrainCards = graphql(`
  query VSabotageTerrainCards($squadId: ID!) {
    squad(id: $squadId) {
      box: vSabotageBox {
        terrainCards {
          layoutKey
          name
          counts {
            objectives {
              value
              source
            }
            entrances {
              value
              source
            }
          }
        }
      }
    }
  }
`);

export function ComponentLists({ box }: { box: Components }): ReactNode {
  const t = useTranslations('vSabotage');
  const format = useFormatter();
  const named = box.xpCards.filter(({ name }) => name !== null).length;

  return (
    <div>
      <Collapsible title={t('box.layouts')} lazy>
        <Layouts box={box} />
      </Collapsible>
      <Collapsible title={t('box.xpCards', { named, count: box.xpCards.length })}>
        <ul className="rows">
          {box.xpCards.map((card) => (
            <Entry
              key={card.id}
              name={card.label}
              text={card.note ?? t(`medals.card.${card.colour}`)}
              source={card.source}
            >
              <XpCardEditor card={card} />
            </Entry>
          ))}
        </ul>
      </Collapsible>
      <Collapsible title={t('box.kits')}>
        <ul className="rows">
          {box.kits.map((kit) => (
            <Entry
              key={kit.commando.id}
              name={kit.commando.name}
              text={format.list(kit.items.map(({ name }) => name))}
              source={kit.source}
            >
              <KitEditor box={box} kit={kit} />
            </Entry>
          ))}
        </ul>
      </Collapsible>
      <Collapsible title={t('box.counts')}>
        <ul className="rows">
          {box.counts.map((group) => (
            <Entry
              key={group.id}
              name={group.name}
              text={group.counts.map(({ name, value }) => t('box.count', { name, value })).join(' · ')}
              source={group.counts.some(({ source }) => source === 'ASSUMED') ? 'ASSUMED' : 'ENTERED'}
            >
              <CountsEditor group={group} />
            </Entry>
          ))}
        </ul>
      </Collapsible>
    </div>
  );
}

function Layouts({ box }: { box: Components }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const answer = useLiveQuery(TerrainCards, { squadId: useMembership().squadId });
  return (
    <Loaded answer={answer}>
      {({ squad }) => (
        <ul className="rows">
          {squad.box.terrainCards.map((card) => {
            const { objectives, entrances } = card.counts;
            return (
              <Entry
                key={card.layoutKey}
                name={card.name}
                text={t('layout', { objectives: objectives.value, entrances: entrances.value })}
                source={objectives.source === 'ASSUMED' ? objectives.source : entrances.source}
              >
                <LayoutEditor box={box} terrain={card} />
              </Entry>
            );
          })}
        </ul>
      )}
    </Loaded>
  );
}

interface EntryProps {
  name: string;
  text: string;
  source: Schema<'Source'>;
  children: ReactNode;
}

function Entry({ name, text, source, children }: EntryProps): ReactNode {
  const facts = (
    <>
      <bdi>{text}</bdi> <SourceMark source={source} />
    </>
  );

  return (
    <BoxRow name={name} facts={facts}>
      {children}
    </BoxRow>
  );
}
