import { type ReactNode, useState } from 'react';
import { useClient } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { withWorker } from '../../api/worker';
import { isSite } from '../../device/site';
import { Choice, Choices, CommandButton, Dialog, DialogButton, Loaded } from '../../ui';
import { CertificateButton } from './certificate';
import { certify } from './certify';
import type { FeatSubject } from './feat-subject';
import { type PublicLink, PublicLinkCard, usePublicLinks } from './public-links';
import { SaveCard } from './save-card';
import './feats.css';

const Share = graphql(`
  mutation ShareFeat($squadId: ID!, $feat: FeatInput!, $showsSquad: Boolean!, $showsPeople: Boolean!, $commandId: ID) {
    shareFeat(
      squadId: $squadId
      feat: $feat
      showsSquad: $showsSquad
      showsPeople: $showsPeople
      commandId: $commandId
    ) {
      id
    }
  }
`);

/** The ways to show a challenge, a medal or a finished game to people outside the squad. */
export function ShareFeat({ of }: { of: FeatSubject }): ReactNode {
  const t = useTranslations('feats.share');
  const dialog = (close: () => void): ReactNode => (
    <Dialog title={t('title')} onClose={close}>
      {isSite ? <WithoutServer of={of} /> : <Links of={of} />}
    </Dialog>
  );
  return (
    <div className="share-feat pair unprinted">
      <DialogButton icon="globe" dialog={dialog}>
        {t('button')}
      </DialogButton>
      <CertificateButton of={of} />
    </div>
  );
}

function isAbout(link: PublicLink, of: FeatSubject): boolean {
  if ('medal' in of) return link.medal === of.medal;
  if ('challenge' in of) return link.challenge === of.challenge && link.box === (of.box ?? null);
  return link.campaignId === of.campaignId && link.span === (of.span ?? null) && link.title !== null;
}

function Links({ of }: { of: FeatSubject }): ReactNode {
  const t = useTranslations('feats.share');
  const { squadId, canWrite } = useMembership();
  const share = useCommand(Share);
  const [showsSquad, setShowsSquad] = useState(false);
  const [showsPeople, setShowsPeople] = useState(false);

  return (
    <Loaded answer={usePublicLinks()}>
      {({ publicLinks }) => {
        const links = publicLinks.filter((link) => isAbout(link, of));
        const exists = links.some((link) => link.showsSquad === showsSquad && link.showsPeople === showsPeople);
        return (
          <>
            <p>{t(canWrite ? 'about' : 'playersOnly')}</p>
            {canWrite && (
              <Choices legend={t('alsoShow')}>
                <Choice label={t('squad')} checked={showsSquad} onChange={setShowsSquad} />
                <Choice
                  label={t('people')}
                  detail={t('peopleDetail')}
                  checked={showsPeople}
                  onChange={setShowsPeople}
                />
              </Choices>
            )}
            {canWrite && !exists && (
              <CommandButton
                tone="primary"
                command={share}
                onClick={() => share.send({ squadId, feat: of, showsSquad, showsPeople })}
              >
                {t('make')}
              </CommandButton>
            )}
            {links.map((link) => (
              <PublicLinkCard key={link.id} link={link} />
            ))}
          </>
        );
      }}
    </Loaded>
  );
}

function WithoutServer({ of }: { of: FeatSubject }): ReactNode {
  const t = useTranslations('feats.share');
  const [client, language, { squadId }] = [useClient(), useLocale(), useMembership()];

  async function cardOfCertificate(): Promise<{ title: string; card: string } | undefined> {
    const text = (await certify(client, squadId, of)).data?.certificate.text ?? '';
    const report = await withWorker(async ({ certificates }) => certificates.check(new Blob([text]), language));
    return 'feat' in report ? report.feat : undefined;
  }

  return (
    <>
      <p>{t('needsServer')}</p>
      <CertificateButton tone="primary" of={of} />
      <SaveCard load={cardOfCertificate} />
    </>
  );
}
