import type { ComponentProps, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../api/graphql';
import { Caption, Icon } from '../../ui';
import { Score } from './score';
import './audit.css';

interface ConditionProps extends Pick<ComponentProps<typeof Score>, 'score'> {
  text: string;
  finding: Schema<'Finding'>;
  reason?: string | null;
}

const icons = { HOLDS: 'check', FAILS: 'cross', UNKNOWN: 'question' } as const;

export function Condition({ text, finding, reason, score }: ConditionProps): ReactNode {
  const t = useTranslations('audit');
  return (
    <li className="condition" data-finding={finding}>
      <Icon name={icons[finding]} />
      <Caption title={text} detail={reason ?? t(`finding.${finding}`)} />
      <Score score={score} />
    </li>
  );
}
