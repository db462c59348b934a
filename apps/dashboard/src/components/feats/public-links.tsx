import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useClient } from 'urql';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import { isSite } from '../../device/site';
import { featPath } from '../../navigation/paths';
import { Button, Caption, Collapsible, FormDialog, Note } from '../../ui';
import { CopyLink } from '../invitations/copy-link';
import { originForPhones } from '../invitations/qr-code';
import { SaveCard } from './save-card';
import './feats.css';

const PublicLinks = graphql(`
  query PublicLinks($squadId: ID!) {
    publicLinks(squadId: $squadId) {
      id
      code
      title
      challenge
      box
      medal
      campaignId
      span
      showsSquad
      showsPeople
      madeAt
      lanOrigin
      publicOrigin
    }
  }
`);

const Revoke = graphql(`
  mutation RevokePublicLink($squadId: ID!, $linkId: ID!, $commandId: ID) {
    revokePublicLink(squadId: $squadId, linkId: $linkId, commandId: $commandId)
  }
`);

const Card = graphql(`
  query SharedFeatCard($code: String!) {
    sharedFeat(code: $code) {
      title
      card
    }
  }
`);

export type PublicLink = ResultOf<typeof PublicLinks>['publicLinks'][number];

export function usePublicLinks(): QueryResult<ResultOf<typeof PublicLinks>> {
  return useLiveQuery(PublicLinks, { squadId: useMembership().squadId });
}

/** All that the squad has made public. */
export function SquadPublicLinks(): ReactNode {
  const t = useTranslations('feats.link');
  const links = usePublicLinks().data?.publicLinks ?? [];
  if (links.length === 0) return null;
  return (
    <Collapsible lazy title={t('all', { count: links.length })}>
      {links.map((link) => (
        <PublicLinkCard key={link.id} link={link} />
      ))}
    </Collapsible>
  );
}

export function PublicLinkCard({ link }: { link: PublicLink }): ReactNode {
  const t = useTranslations('feats.link');
  const format = useFormatter();
  const client = useClient();
  const { squadId, canWrite } = useMembership();
  const revoke = useCommand(Revoke);
  const [revoking, setRevoking] = useState(false);
  const { id, code, title, showsSquad, showsPeople } = link;
  const origin = originForPhones(link);
  const names = showsPeople ? (showsSquad ? 'both' : 'people') : showsSquad ? 'squad' : 'none';
  const date = format.dateTime(new Date(link.madeAt), { dateStyle: 'medium' });
  const opens = title !== null && !isSite;
  const close = (): void => setRevoking(false);

  return (
    <article className="public-link card stack">
      <Caption
        title={opens ? <Link to={featPath(code)}>{title}</Link> : (title ?? t('idle'))}
        detail={t('made', { names, date })}
      />
      {opens && <CopyLink url={(origin ?? location.origin) + featPath(code)} />}
      {opens && !link.publicOrigin && <Note>{t.rich('reach', { code: (text) => <code>{text}</code> })}</Note>}
      <div className="pair">
        {opens && <SaveCard load={async () => (await client.query(Card, { code })).data?.sharedFeat} />}
        {canWrite && (
          <Button icon="cross" onClick={() => setRevoking(true)}>
            {t('revoke')}
          </Button>
        )}
      </div>
      {revoking && (
        <FormDialog
          title={t('revokeTitle')}
          danger={t('revoke')}
          command={revoke}
          onClose={close}
          onSubmit={() => revoke.send({ squadId, linkId: id }, close)}
        >
          <p>{t('revokeWarning')}</p>
        </FormDialog>
      )}
    </article>
  );
}
