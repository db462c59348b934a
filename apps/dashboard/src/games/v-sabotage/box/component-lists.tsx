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
              loadedFrom
            }
            entrances {
              value
              source
              loadedFrom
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
            <Entry key={card.id} name={card.label} text={card.note ?? t(`medals.card.${card.colour}`)} values={[card]}>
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
              values={[kit]}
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
              values={group.counts}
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
                values={[objectives, entrances]}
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

/** A row of several values carries the mark of the least sure. */
const BY_DOUBT = ['ASSUMED', 'LOADED', 'ENTERED', 'PUBLISHED'] as const;

interface EntryProps {
  name: string;
  text: string;
  values: readonly { source: Schema<'Source'>; loadedFrom: string | null }[];
  children: ReactNode;
}

function Entry({ name, text, values, children }: EntryProps): ReactNode {
  const [leastSure] = BY_DOUBT.flatMap((doubt) => values.filter(({ source }) => source === doubt));
  const facts = (
    <>
      <bdi>{text}</bdi> {leastSure && <SourceMark source={leastSure.source} from={leastSure.loadedFrom} />}
    </>
  );

  return (
    <BoxRow name={name} facts={facts}>
      {children}
    </BoxRow>
  );
}
