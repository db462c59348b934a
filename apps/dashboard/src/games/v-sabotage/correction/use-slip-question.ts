import { useTranslations } from 'use-intl';
import type { Question, Subject } from '../../../components/table/correction-form';
import { type Board, isInPlay } from '../model/state';
import type { Correction } from './correction';

type QuestionOn = (changes: Correction, subject: Subject<Correction>) => Question<Correction> | undefined;

/** A wound, a sighting, an alarm or an item that is taken back still counts for challenges, unless it never happened. */
export function useSlipQuestion({ terrains, troopers }: Board): QuestionOn {
  const t = useTranslations('vSabotage.correction.slip');
  return (changes, { id, logged }) => {
    const healed = (changes.wounds ?? Infinity) < (logged.wounds ?? 0);
    const hidden = changes.visible === false && logged.visible;
    const dropped = (changes.items?.length ?? Infinity) < (logged.items?.length ?? 0);
    if (!healed && !hidden && !dropped && !(changes.alarm === false && logged.alarm)) return undefined;

    const where = troopers.find(({ commando }) => commando.id === id)?.terrain;
    const alarmed = hidden && terrains.find((it) => isInPlay(it) && it.alarm && it.number === (where ?? it.number));
    const withAlarm = alarmed ? [{ slip: true, alarm: false, terrain: alarmed.number }] : [];
    return {
      title: t('title'),
      answers: [
        { label: t('yes'), detail: t('yesHint'), values: { slip: true } },
        ...withAlarm.map((values) => ({ label: t('alarmToo'), detail: t('alarmTooHint'), values })),
        { label: t('no'), detail: t('noHint'), values: {} },
      ],
    };
  };
}
