import { type ReactNode, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Provider } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { keepPass, passes } from '../device/passes';
import { Masthead } from '../frame/masthead';
import { createClient } from '../graphql/client';
import { graphql } from '../graphql/graphql';
import { useLiveQuery } from '../graphql/use-live-query';
import { Button } from '../look/button';
import { Loaded } from '../look/loaded';
import { Screen } from '../look/screen';
import { squadPath } from '../paths';

const Arrived = graphql(`
  query Arrived {
    me {
      id
      squad {
        id
        name
        example
      }
    }
  }
`);

export default function ArriveScreen(): ReactNode {
  const t = useTranslations('transfer.follow');
  const token = useLocation().hash.slice(1);
  const language = useLocale();
  const client = useMemo(() => createClient(language, token), [language, token]);
  return (
    <Provider value={client}>
      <Masthead />
      <Screen title={t('arrived')} narrow>
        <WayIn token={token} />
      </Screen>
    </Provider>
  );
}

function WayIn({ token }: { token: string }): ReactNode {
  const t = useTranslations('transfer.follow');
  const navigate = useNavigate();

  function enter({ id: squadId, name, example }: { id: string; name: string; example: boolean }): void {
    // A link must not swap the pass that this device already holds, which may be the owner's.
    if (!passes.read().some((pass) => pass.squadId === squadId)) keepPass({ squadId, token, name, example });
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
