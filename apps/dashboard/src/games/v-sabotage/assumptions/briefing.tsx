import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Progress } from '../../../graphql/use-command';
import { Button } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { FormSheet } from '../../../look/sheet';
import { type BoxEntry, useBoxEdit } from '../box/box';
import { type Components, useComponents } from '../box/components';
import { KitField, kitInput } from '../box/kit-editor';
import { LayoutField, layoutInput } from '../box/layout-editor';
import { type Board, isInPlay } from '../campaign/state';

interface BriefingProps {
  board: Board;
  play: Progress;
  onBegin: () => void;
  onClose: () => void;
}

/** Asks for what the live log is about to rely on. */
export function Briefing(props: BriefingProps): ReactNode {
  return <Loaded answer={useComponents()}>{({ squad }) => <Questions {...props} box={squad.box} />}</Loaded>;
}

function Questions({ board, box, play, onBegin, onClose }: BriefingProps & { box: Components }): ReactNode {
  const t = useTranslations('vSabotage.briefing');
  const edit = useBoxEdit();
  const isAssumed = (id: string): boolean => board.assumptions.some(({ key }) => key === id);
  const [layouts, setLayouts] = useState(() =>
    board.terrains
      .filter((terrain) => isInPlay(terrain) && isAssumed(terrain.layoutKey))
      .map((terrain) => ({ name: terrain.name, layout: layoutInput(terrain, box) })),
  );
  const [kits, setKits] = useState(() =>
    box.kits
      .filter(({ commando }) => isAssumed(commando.id))
      .map((kit) => ({ name: kit.commando.name, kit: kitInput(kit) })),
  );
  const command = { pending: edit.pending || play.pending, error: edit.error ?? play.error };

  function save([entry, ...rest]: BoxEntry[]): void {
    if (entry) edit.send(entry, () => save(rest));
    else onBegin();
  }

  return (
    <FormSheet
      title={t('title')}
      submit={t('confirm')}
      command={command}
      onClose={onClose}
      onSubmit={() => save([...layouts.map(({ layout }) => ({ layout })), ...kits.map(({ kit }) => ({ kit }))])}
    >
      <p className="hint">{t('hint')}</p>
      {layouts.map(({ name, layout }, index) => (
        <LayoutField
          key={layout.key}
          name={name}
          layout={layout}
          onChange={(next) => setLayouts(layouts.with(index, { name, layout: next }))}
        />
      ))}
      {kits.map(({ name, kit }, index) => (
        <KitField
          key={kit.commando}
          name={name}
          box={box}
          kit={kit}
          onChange={(next) => setKits(kits.with(index, { name, kit: next }))}
        />
      ))}
      <Button tone="quiet" disabled={command.pending} onClick={onBegin}>
        {t('skip')}
      </Button>
    </FormSheet>
  );
}
