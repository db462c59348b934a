import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { MenuButton } from '../../components/table/menu-button';
import { isRefused, type Menu } from '../../components/table/menus';
import { Prompts } from '../../components/table/prompts';
import { Collapsible, Note, PickOne, Section } from '../../ui';

interface PastOptionsProps {
  menus: readonly Menu[];
  actors: readonly { id: string; name: string }[];
}

const TABLE = '';

const isSecret = ({ options }: Menu): boolean => options.some(({ secret }) => secret !== null);

/** The options of a past moment, one actor's at a time. It opens on whoever could do the most: the one whose turn it was. */
export function PastOptions({ menus, actors }: PastOptionsProps): ReactNode {
  const t = useTranslations('timeline.amend');
  const [chosenId, choose] = useState<string>();
  const open = menus.filter((menu) => !isSecret(menu));
  const groups = [...actors, { id: TABLE, name: t('table') }].flatMap(({ id, name }) => {
    const own = open.filter(({ actor, prompted }) => !prompted && (actor ?? TABLE) === id);
    return own.length > 0
      ? { id, name, allowed: own.filter((it) => !isRefused(it)), refused: own.filter(isRefused) }
      : [];
  });
  const chosen =
    groups.find(({ id }) => id === chosenId) ?? groups.toSorted((a, b) => b.allowed.length - a.allowed.length)[0];

  return (
    <>
      {menus.length > 0 && menus.every(({ prompted }) => prompted) && <Note>{t('waiting')}</Note>}
      <Prompts menus={open.filter(({ prompted }) => prompted)} />
      {groups.length > 1 && <PickOne legend={t('who')} options={groups} chosen={chosen?.id} onChange={choose} />}
      {chosen && (
        <Section key={chosen.id} title={chosen.name}>
          <Buttons menus={chosen.allowed} />
          {chosen.refused.length > 0 && (
            <Collapsible title={t('byOverride', { count: chosen.refused.length })}>
              <Buttons menus={chosen.refused} />
            </Collapsible>
          )}
        </Section>
      )}
      {menus.some(isSecret) && (
        <Collapsible title={t('secret')}>
          <Buttons menus={menus.filter(isSecret)} />
        </Collapsible>
      )}
    </>
  );
}

function Buttons({ menus }: Pick<PastOptionsProps, 'menus'>): ReactNode {
  return (
    <div className="options">
      {menus.map((menu) => (
        <MenuButton key={menu.key} menu={menu} />
      ))}
    </div>
  );
}
