import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { BoxFile } from '../../../components/box/box-file';
import { Fact } from '../../../components/box/facts';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { Empty, Loaded, Screen, Section } from '../../../ui';
import { type Box, useBox } from './box';
import { cardsOf, useDeckSummary } from './cards-field';
import { CharacterRow } from './character-row';
import { EntryRow } from './entry-row';
import { Envelope } from './envelope';
import { Expansions } from './expansions';
import { MissionRow } from './mission-row';
import { useBoxOperations } from './operations';
import { OwnComponents } from './own';
import { Paste, PasteSkillCards } from './paste';
import { AddThreat, ThreatRow } from './threats';

export default function BoxScreen(): ReactNode {
  const t = useTranslations();
  return (
    <Screen kicker={useMembership().squadName} title={t('box.title')}>
      <p className="lead">{t('mandalorian.box.intro')}</p>
      <Loaded answer={useBox()}>{({ squad }) => <Contents box={squad.box} />}</Loaded>
    </Screen>
  );
}

function Contents({ box }: { box: Box }): ReactNode {
  const t = useTranslations('mandalorian.box');
  const { canWrite } = useMembership();
  const summary = useDeckSummary();
  const { hidden, shows } = useSpoilers();
  const childCards = cardsOf(box.childCards);
  const counts = box.counts.filter(({ id }) => shows(id));
  return (
    <div className="columns">
      <div>
        <BoxFile {...useBoxOperations()} entryOf={(file) => ({ file })} />
        {hidden && canWrite && <p className="hint">{t('fileSpoils')}</p>}
        <Expansions owned={box.expansions} />
        <Section title={t('threats')}>
          {box.threats.length === 0 ? (
            <Empty>{t('noThreats')}</Empty>
          ) : (
            <ul className="rows">
              {box.threats
                .filter(({ tier }) => shows(tier.id))
                .map((threat) => (
                  <ThreatRow key={threat.id} box={box} threat={threat} />
                ))}
            </ul>
          )}
          {canWrite && (
            <div className="pair">
              <AddThreat />
              <Paste of="THREATS" />
            </div>
          )}
        </Section>
        <Section title={t('characters')}>
          <ul className="rows">
            {box.characters.map((sheet) => (
              <CharacterRow key={sheet.character.id} box={box} sheet={sheet} />
            ))}
          </ul>
          {canWrite && <PasteSkillCards box={box} />}
        </Section>
        <Section title={t('decks')}>
          <ul className="rows">
            <EntryRow box={box} name={t('childDeck')} entry={{ childCards }}>
              <Fact source={box.childCards.source} from={box.childCards.loadedFrom}>
                {summary(childCards)}
              </Fact>
            </EntryRow>
            <EntryRow box={box} name={t('counts')} entry={{ counts: counts.map(({ id, value }) => ({ id, value })) }}>
              {counts.map(({ id, name, value, source, loadedFrom }) => (
                <Fact key={id} source={source} from={loadedFrom}>
                  {t('value', { name, value })}
                </Fact>
              ))}
            </EntryRow>
          </ul>
          {canWrite && <Paste of="PLANNING_CARDS" />}
        </Section>
      </div>
      <div>
        <OwnComponents own={box.own} />
        <Section title={t('missions')}>
          <ul className="rows">
            {box.missions
              .filter(({ id }) => shows(id))
              .map((sheet) => (
                <MissionRow key={sheet.id} box={box} sheet={sheet} />
              ))}
          </ul>
          <Envelope />
        </Section>
      </div>
    </div>
  );
}
