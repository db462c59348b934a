import { type ReactNode, use } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type Schema } from '../../api/graphql';
import { MembershipContext } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { Button, ErrorNote, Loading, Screen } from '../../ui';
import { shownAnyway, useSpoilers } from './use-spoilers';

const Answer = graphql(`
  mutation AnswerEnvelope($squadId: ID!, $envelope: EnvelopeAnswer!, $commandId: ID) {
    editMandalorianBox(squadId: $squadId, entry: { envelope: $envelope }, commandId: $commandId) {
      id
    }
  }
`);

interface SpoilerProps {
  /** Only The Mandalorian has anything to hide. */
  game?: Schema<'GameId'>;
  /** The rule that the children show. Without one, they are all from the envelope. */
  id?: string;
  /** In place of the notice. */
  instead?: ReactNode;
  children?: ReactNode;
}

/** Shows its children once the squad has opened the sealed envelope, and until then a notice. */
export function Spoiler({ game = 'MANDALORIAN', ...props }: SpoilerProps): ReactNode {
  return game === 'MANDALORIAN' ? <UnlessSealed {...props} /> : props.children;
}

function UnlessSealed({ id, instead = <SpoilerNotice />, children }: SpoilerProps): ReactNode {
  const { hidden, shows } = useSpoilers();
  if (hidden === undefined) return instead && children && <Loading />;
  return hidden && !(id && shows(id)) ? instead : children;
}

/** Asks a squad that has not said. From then on it only offers the way in. */
export function SpoilerNotice(): ReactNode {
  const t = useTranslations('box.envelope');
  const { squadId = '', canWrite = false } = use(MembershipContext) ?? {};
  const command = useCommand(Answer);
  const { answer } = useSpoilers();
  const asks = canWrite && answer === null;
  const button = (envelope: Schema<'EnvelopeAnswer'>, label: string): ReactNode => (
    <Button waiting={command.pending} onClick={() => command.send({ squadId, envelope })}>
      {label}
    </Button>
  );

  return (
    <section className="card stack" aria-label={t('title')}>
      <strong>{t(asks ? 'question' : 'title')}</strong>
      <p className="hint">{t('notice')}</p>
      <div className="pair">
        {asks ? (
          button('SEALED', t('notYet'))
        ) : (
          <Button onClick={() => shownAnyway.write(true)}>{t('showAnyway')}</Button>
        )}
        {canWrite && button('OPENED', t('opened'))}
      </div>
      <ErrorNote error={command.error} />
    </section>
  );
}

/** In place of a whole screen about challenges. */
export function SpoilerScreen(): ReactNode {
  const t = useTranslations('frame');
  return (
    <Screen narrow title={t('challenges')}>
      <SpoilerNotice />
    </Screen>
  );
}
