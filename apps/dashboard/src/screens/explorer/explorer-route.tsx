import './explorer.css';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import apiPage from '../../../../../docs/api.md?raw';
import type { Operation } from '../../../explorer/protocol';
import { clientFor } from '../../api/client';
import { graphql } from '../../api/graphql';
import { AppHeader } from '../../components/header/app-header';
import { groupBy } from '../../data/group-by';
import { type Credential, credentials } from '../../device/credentials';
import { useStored } from '../../device/stored';
import { squadPath } from '../../navigation/paths';
import { Note, Screen } from '../../ui';
import { examplesIn, variablesOf } from './examples';
import { ExplorerFrame } from './explorer-frame';

const ExampleCampaigns = graphql(`
  query ExampleCampaigns($squadId: ID!) {
    squad(id: $squadId) {
      campaigns(first: 20, fork: false) {
        edges {
          node {
            id
            game
          }
        }
      }
    }
  }
`);

const examples = examplesIn(apiPage);

/** The examples that take a campaign are written for V-Sabotage. */
async function latestCampaign(credential: Credential): Promise<string | undefined> {
  const { data } = await clientFor(credential).query(ExampleCampaigns, { squadId: credential.squadId });
  const campaigns = data?.squad.campaigns.edges.map(({ node }) => node) ?? [];
  return (campaigns.find(({ game }) => game === 'V_SABOTAGE') ?? campaigns[0])?.id;
}

export default function ExplorerRoute(): ReactNode {
  const t = useTranslations('member.explorer');
  const squads = useStored(credentials);
  const [chosen, setChosen] = useState(squads[0]?.squadId);
  const [opened, setOpened] = useState<Operation>();
  const credential = squads.find(({ squadId }) => squadId === chosen);

  async function open(query: string): Promise<void> {
    const campaign = credential && query.includes('$campaign') ? await latestCampaign(credential) : undefined;
    setOpened({ query, variables: variablesOf(query, { squad: credential?.squadId ?? '', campaign: campaign ?? '' }) });
  }

  return (
    <div className="explorer">
      <AppHeader />
      <Screen title={t('title')} back={credential && { to: squadPath(credential.squadId), label: credential.name }}>
        <div className="explorer-choices">
          {squads.length > 1 && (
            <label className="field">
              <span>{t('squad')}</span>
              <select value={chosen} onChange={({ target }) => setChosen(target.value)}>
                {squads.map(({ squadId, name }) => (
                  <option key={squadId} value={squadId}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          <ExampleField onOpen={(query) => void open(query)} />
        </div>
        {credential ? <p className="hint">{t('signedIn')}</p> : <Note>{t('noSquad')}</Note>}
        <ExplorerFrame credential={credential} first={firstOperation(credential)} opened={opened} />
      </Screen>
    </div>
  );
}

function firstOperation(credential: Credential | undefined): Operation {
  const fields = credential ? 'me {\n    name\n    role\n    squad {\n      id\n      name\n    }' : 'games {\n    id';
  return { query: `{\n  ${fields}\n  }\n}\n`, variables: '' };
}

function ExampleField({ onOpen }: { onOpen: (query: string) => void }): ReactNode {
  const t = useTranslations('member.explorer');
  return (
    <label className="field">
      <span>{t('examples')}</span>
      <select value="" onChange={({ target }) => onOpen(target.value)}>
        <option value="" disabled>
          {t('choose')}
        </option>
        {[...groupBy(examples, ({ section }) => section)].map(([section, inSection]) => (
          <optgroup key={section} label={section} lang="en">
            {inSection.map(({ title, query }) => (
              <option key={query} value={query}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
