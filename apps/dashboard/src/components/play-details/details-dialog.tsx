import { type ReactNode, useId, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import { FormDialog, TextField } from '../../ui';
import { dateOf, dayOf, isDescribed, type Person, type Play } from './play';

const DescribePlay = graphql(`
  mutation DescribePlay($campaignId: ID!, $span: Int!, $details: PlayDetailsInput!, $commandId: ID) {
    describePlay(campaignId: $campaignId, span: $span, details: $details, commandId: $commandId) {
      id
    }
  }
`);

/** The server takes none before it, and a year typed as 26 is the year 0026. */
const EARLIEST_DAY = '1970-01-01';

interface DetailsDialogProps {
  campaignId: string;
  play: Play;
  /** Their names, to pick from. */
  members: readonly string[];
  onClose: () => void;
}

export function DetailsDialog({ campaignId, play, members, onClose }: DetailsDialogProps): ReactNode {
  const t = useTranslations('playDetails');
  const describe = useCommand(DescribePlay);
  const namesId = useId();
  const start = isDescribed(play) || !play.recordedAt ? play : play.suggestion;
  const [today] = useState(() => dayOf(Date.now()));
  const [date, setDate] = useState(start.date ?? dateOf(play) ?? '');
  const [minutes, setMinutes] = useState(String(start.minutes ?? ''));
  const [note, setNote] = useState(play.note ?? '');
  const [people, setPeople] = useState(() => rowsFor(start.people, play));

  function rename(place: number, { character }: Person, name: string): void {
    setPeople(withBlankRow(people.with(place, { name, character })));
  }

  function save(): void {
    const details = {
      date: date || null,
      people: people.filter(({ name }) => name.trim()),
      minutes: minutes ? Number(minutes) : null,
      note,
    };
    describe.send({ campaignId, span: play.span, details }, onClose);
  }

  return (
    <FormDialog title={t('title')} command={describe} onClose={onClose} onSubmit={save}>
      <p className="hint">{t(start !== play && start.people.length > 0 ? 'fromLastTime' : 'optional')}</p>
      <div className="pair">
        <TextField label={t('date')} type="date" min={EARLIEST_DAY} max={today} value={date} onChange={setDate} />
        <TextField
          label={t('minutes')}
          inputMode="numeric"
          pattern="0*[1-9][0-9]{0,3}"
          title={t('minutesFormat')}
          value={minutes}
          onChange={(text) => setMinutes(text.trim())}
        />
      </div>
      {people.map((person, place) => {
        const character = play.characters.find(({ id }) => id === person.character)?.name;
        return (
          <TextField
            key={place}
            label={character ? t('who', { character }) : t(play.characters.length > 0 ? 'whoElse' : 'player')}
            list={namesId}
            value={person.name}
            onChange={(name) => rename(place, person, name)}
          />
        );
      })}
      <datalist id={namesId}>
        {[...new Set([...play.suggestion.names, ...members])].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <label className="field">
        <span>{t('note')}</span>
        <textarea dir="auto" rows={2} value={note} onChange={({ target }) => setNote(target.value)} />
      </label>
    </FormDialog>
  );
}

/** A row for each character, whether or not anyone is named for it, and then those who played none. */
function rowsFor(people: readonly Person[], { characters }: Play): Person[] {
  const playing = (character: string | null): Person[] =>
    people.flatMap((each) => (each.character === character ? { name: each.name, character } : []));
  const cast = characters.flatMap(({ id }) => (playing(id).length > 0 ? playing(id) : { name: '', character: id }));
  return withBlankRow([...cast, ...playing(null)]);
}

function withBlankRow(people: Person[]): Person[] {
  const last = people.at(-1);
  return last?.character === null && !last.name ? people : [...people, { name: '', character: null }];
}
