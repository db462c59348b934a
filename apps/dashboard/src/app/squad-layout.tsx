import { type ReactNode, useEffect, useMemo } from 'react';
import { Link, Outlet, useLoaderData, useParams } from 'react-router';
import { Provider } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { createClient } from '../api/client';
import { codeOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { MembershipContext } from '../api/membership';
import { useLiveQuery } from '../api/use-live-query';
import { AppHeader } from '../components/header/app-header';
import { StorageFaultNote } from '../components/storage/storage-notes';
import { type Credential, credentials, saveCredential } from '../device/credentials';
import { useStored } from '../device/stored';
import { campaignPath, filesPath } from '../navigation/paths';
import { ErrorScreen, Revoked } from '../screens/errors/error-screens';
import { Loaded, Note } from '../ui';
import { Connection } from './connection';
import type { findSquad } from './find-squad';
import { NoticeFields, Notices } from './notices';
import { RuleDialog } from './rule-dialog';
import { GameSwitch, Tabs } from './tabs';

const Me = graphql(
  `
    query Me {
      me {
        id
        role
        squad {
          id
          version
          name
          example
          movedTo
          damage {
            campaignId
            message
          }
          notices {
            ...NoticeFields
          }
        }
      }
    }
  `,
  [NoticeFields],
);

export default function SquadLayout(): ReactNode {
  const { squadId } = useLoaderData<typeof findSquad>();
  const credential = useStored(credentials).find((it) => it.squadId === squadId);
  const language = useLocale();
  const token = credential?.token;
  const client = useMemo(() => createClient(language, token, squadId), [language, token, squadId]);

  if (!credential) return <ErrorScreen kind="noPass" />;
  return (
    <Provider value={client}>
      <SignedIn key={token} credential={credential} />
    </Provider>
  );
}

function SignedIn({ credential }: { credential: Credential }): ReactNode {
  const t = useTranslations('frame');
  const { campaignId } = useParams();
  const answer = useLiveQuery(
    Me,
    {},
    {
      holdsAfter: ({ version, movedTo, damage }, { me: { squad } }) =>
        version === squad.version && movedTo === squad.movedTo && damage.length === squad.damage.length,
    },
  );
  const { squadId, token } = credential;
  const { name, example } = answer.data?.me.squad ?? credential;
  const damage = answer.data?.me.squad.damage ?? [];
  const movedTo = answer.data?.me.squad.movedTo ?? null;
  const isDamaged = damage.some((it) => it.campaignId === campaignId);
  useEffect(() => saveCredential({ squadId, token, name, example }), [squadId, token, name, example]);

  if (codeOf(answer.error) === 'UNAUTHENTICATED') return <Revoked credential={credential} />;
  return (
    <>
      <AppHeader>
        {example && <span className="app-header-label">{t('example')}</span>}
        {answer.data?.me.role === 'VIEWER' && <span className="app-header-label">{t('watching')}</span>}
        <Tabs squadId={squadId} />
      </AppHeader>
      <Connection squadId={squadId} token={token} />
      <StorageFaultNote />
      {answer.data && <Notices squadId={squadId} memberId={answer.data.me.id} notices={answer.data.me.squad.notices} />}
      {movedTo !== null && (
        <Note>
          <Link to={filesPath(squadId)}>{t('moved', { to: movedTo })}</Link>
        </Note>
      )}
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
              canWrite: role !== 'VIEWER' && !isDamaged && movedTo === null,
              movedTo,
            }}
          >
            <Outlet key={campaignId} />
          </MembershipContext>
        )}
      </Loaded>
      <RuleDialog />
    </>
  );
}

interface DamageNotesProps {
  damage: readonly { campaignId: string; message: string }[];
  /** The campaign on screen, if there is one. */
  campaignId: string | undefined;
}

/** A damaged campaign says so on each of its screens, and the squad's own screens lead to it. */
function DamageNotes({ damage, campaignId }: DamageNotesProps): ReactNode {
  const t = useTranslations('frame');
  return damage
    .filter((it) => campaignId === undefined || it.campaignId === campaignId)
    .map((it) => (
      <Note key={it.campaignId} tone="bad">
        {campaignId ? it.message : <Link to={campaignPath(it.campaignId)}>{t('damaged')}</Link>}
      </Note>
    ));
}
