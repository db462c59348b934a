import { type ReactNode, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Provider } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { createClient } from '../../api/client';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { AppHeader } from '../../components/header/app-header';
import { credentials, saveCredential } from '../../device/credentials';
import { squadPath } from '../../navigation/paths';
import { Button, Loaded, Screen } from '../../ui';

const Arrived = graphql(`
  query Arrived {
    me {
      squad {
        id
        name
        example
      }
    }
  }
`);

export default function MovedSquadScreen(): ReactNode {
  const t = useTranslations('transfer.follow');
  const token = useLocation().hash.slice(1);
  const language = useLocale();
  const client = useMemo(() => createClient(language, token), [language, token]);
  return (
    <Provider value={client}>
      <AppHeader />
      <Screen title={t('arrived')} narrow>
        <EnterSquad token={token} />
      </Screen>
    </Provider>
  );
}

function EnterSquad({ token }: { token: string }): ReactNode {
  const t = useTranslations('transfer.follow');
  const navigate = useNavigate();

  function enter({ id: squadId, name, example }: { id: string; name: string; example: boolean }): void {
    // A link must not swap the credential that this device already holds, which may be the owner's.
    if (!credentials.read().some((credential) => credential.squadId === squadId))
      saveCredential({ squadId, token, name, example });
    void navigate(squadPath(squadId), { replace: true });
  }

  return (
    <Loaded answer={useLiveQuery(Arrived, {})}>
      {({ me: { squad } }) => (
        <Button tone="primary" onClick={() => enter(squad)}>
          {t('open', { name: squad.name })}
        </Button>
      )}
    </Loaded>
  );
}
