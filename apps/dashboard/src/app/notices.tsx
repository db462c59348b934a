import './notices.css';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../api/graphql';
import { isTextList } from '../data/type-guards';
import { stored, useStored } from '../device/stored';
import { memberPath } from '../navigation/paths';
import { Button, ButtonLink, Note } from '../ui';

export const NoticeFields = graphql(`
  fragment NoticeFields on Notice {
    id
    kind
    at
    member {
      id
      name
    }
    by {
      name
    }
  }
`);

const DISMISSED_KEPT = 200;
const dismissed = stored('noticesRead', isTextList, []);

interface NoticesProps {
  squadId: string;
  memberId: string;
  notices: readonly ResultOf<typeof NoticeFields>[];
}

/** Each stays on every screen of the squad until it is dismissed on this device. */
export function Notices({ squadId, memberId, notices }: NoticesProps): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const read = useStored(dismissed);
  return notices
    .filter(({ id }) => !read.includes(id))
    .map(({ id, kind, at, member, by }) => (
      <div key={id} className="notice" role="status">
        <Note tone="accent">
          {t(`member.notice.${kind}.${member.id === memberId ? 'you' : 'other'}`, {
            name: member.name ?? t('members.unnamed'),
            by: by.name ?? t('members.unnamed'),
            when: format.dateTime(new Date(at), { dateStyle: 'medium', timeStyle: 'short' }),
          })}
        </Note>
        {member.id === memberId && (
          <ButtonLink tone="quiet" to={memberPath(squadId, memberId)}>
            {t('member.notice.devices')}
          </ButtonLink>
        )}
        <Button tone="quiet" onClick={() => dismissed.update((all) => [...all.slice(-DISMISSED_KEPT), id])}>
          {t('member.notice.dismiss')}
        </Button>
      </div>
    ));
}
