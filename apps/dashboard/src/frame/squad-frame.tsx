import { type ReactNode, useEffect, useMemo } from 'react';
import { Outlet, useLoaderData, useParams } from 'react-router';
import { Provider } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { keepPass, type Pass, passes } from '../device/passes';
import { useStored } from '../device/stored';
import { createClient } from '../graphql/client';
import { codeOf } from '../graphql/errors';
import { graphql } from '../graphql/graphql';
import { useLiveQuery } from '../graphql/use-live-query';
import { Loaded } from '../look/loaded';
import { Connection } from './connection';
import { DamageNotes } from './damage-notes';
import { DeadEnd, Revoked } from './dead-ends';
import type { findSquad } from './find-squad';
import { GameSwitch } from './game-switch';
import { Masthead } from './masthead';
import { MembershipContext } from './membership';
import { RuleSheet } from './rule-sheet';
import { Tabs } from './tabs';

const Me = graphql(`
  query Me {
    me {
      id
      role
      squad {
        id
        name
        example
        damage {
          campaignId
          message
        }
      }
    }
  }
`);

export default function SquadFrame(): ReactNode {
  const { squadId } = useLoaderData<typeof findSquad>();
  const pass = useStored(passes).find((it) => it.squadId === squadId);
  const language = useLocale();
  const token = pass?.token;
  const client = useMemo(() => createClient(language, token, squadId), [language, token, squadId]);

  if (!pass) return <DeadEnd kind="noPass" />;
  return (
    <Provider value={client}>
      <SignedIn key={token} pass={pass} />
    </Provider>
  );
}

function SignedIn({ pass }: { pass: Pass }): ReactNode {
  const t = useTranslations('frame');
  const { campaignId } = useParams();
  const answer = useLiveQuery(
    Me,
    {},
    { holdsAfter: (push, { me }) => push.name === me.squad.name && push.damage.length === me.squad.damage.length },
  );
  const { squadId, token } = pass;
  const { name, example } = answer.data?.me.squad ?? pass;
  const damage = answer.data?.me.squad.damage ?? [];
  const isDamaged = damage.some((it) => it.campaignId === campaignId);
  useEffect(() => keepPass({ squadId, token, name, example }), [squadId, token, name, example]);

  if (codeOf(answer.error) === 'UNAUTHENTICATED') return <Revoked pass={pass} />;
  return (
    <>
      <Masthead>
        {example && <span className="masthead-label">{t('example')}</span>}
        {answer.data?.me.role === 'VIEWER' && <span className="masthead-label">{t('watching')}</span>}
        <Tabs squadId={squadId} />
      </Masthead>
      <Connection squadId={squadId} token={token} />
      <DamageNotes damage={damage} campaignId={campaignId} />
      <GameSwitch squadId={squadId} />
      <Loaded answer={answer}>
        {({ me: { id, role } }) => (
          <MembershipContext
            value={{
              squadId,
              squadName: name,
              token,
              memberId: id,
              isOwner: role === 'OWNER',
              canWrite: role !== 'VIEWER' && !isDamaged,
            }}
          >
            <Outlet key={campaignId} />
          </MembershipContext>
        )}
      </Loaded>
      <RuleSheet />
    </>
  );
}
