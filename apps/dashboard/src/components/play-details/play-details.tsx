import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { DialogButton, Loaded, Section, Tags, useDay } from '../../ui';
import { DetailsDialog } from './details-dialog';
import { dateOf, isDescribed, type Play, PlayQuery } from './play';

interface PlayDetailsProps {
  campaignId: string;
  /** The terrain or mission. */
  span: number;
}

/** When a game was played, by whom and for how long. Players who ignore it lose no tap. */
export function PlayDetails({ campaignId, span }: PlayDetailsProps): ReactNode {
  const t = useTranslations('playDetails');
  const { canWrite } = useMembership();
  return (
    <Loaded answer={useLiveQuery(PlayQuery, { campaignId, span })}>
      {({ campaign: { play, squad } }) => {
        if (!play) return null;
        const members = squad.members.flatMap(({ name, revoked }) => (revoked ? [] : (name ?? [])));
        const dialog = (close: () => void): ReactNode => (
          <DetailsDialog campaignId={campaignId} play={play} members={members} onClose={close} />
        );
        return (
          <Section title={t('title')}>
            <div className="stack">
              <Facts play={play} />
              {play.note && (
                <p className="play-note" dir="auto">
                  {play.note}
                </p>
              )}
              {canWrite && (
                <DialogButton icon="pencil" dialog={dialog}>
                  {t(isDescribed(play) ? 'change' : 'add')}
                </DialogButton>
              )}
            </div>
          </Section>
        );
      }}
    </Loaded>
  );
}

function Facts({ play }: { play: Play }): ReactNode {
  const { minutes, people, characters } = play;
  const t = useTranslations();
  const day = useDay();
  const names = people.map(({ name, character: id }) => {
    const character = characters.find((each) => each.id === id)?.name;
    return character ? t('playDetails.played', { name, character }) : name;
  });
  const length = minutes ? [t('transfer.minutes', { minutes })] : [];
  return <Tags items={[...new Set([day(dateOf(play), 'long'), ...length, ...names])]} />;
}
