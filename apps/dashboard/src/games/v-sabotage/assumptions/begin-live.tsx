import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { CommandStatus } from '../../../api/use-command';
import { AssumedValuesDialog } from '../../../components/box/assumed-values-dialog';
import { Button, Caption, ErrorNote, Loaded } from '../../../ui';
import { useBoxEdit } from '../box/box';
import { type Components, useComponents } from '../box/components';
import { KitField, kitInput } from '../box/kit-editor';
import { LayoutField, layoutInput } from '../box/layout-editor';
import { usePlay } from '../model/play';
import { type Board, type Campaign, isInPlay } from '../model/state';

export function BeginLive({ campaign, onBegun }: { campaign: Campaign; onBegun: () => unknown }): ReactNode {
  const t = useTranslations('vSabotage.briefing');
  const play = usePlay(campaign);
  const [asking, setAsking] = useState(false);
  const unsure = campaign.board.assumptions.some(({ kind }) => kind === 'LAYOUT' || kind === 'KIT');
  const begin = (): void => play.send({ beginLiveLog: true }, onBegun);

  return (
    <>
      <Button waiting={play.pending} onClick={unsure ? () => setAsking(true) : begin}>
        <Caption title={t('live')} detail={t('liveHint')} />
      </Button>
      {asking ? (
        <ConfirmAssumptions board={campaign.board} play={play} onBegin={begin} onClose={() => setAsking(false)} />
      ) : (
        <ErrorNote error={play.error} />
      )}
    </>
  );
}

interface ConfirmAssumptionsProps {
  board: Board;
  play: CommandStatus;
  onBegin: () => void;
  onClose: () => void;
}

function ConfirmAssumptions(props: ConfirmAssumptionsProps): ReactNode {
  return <Loaded answer={useComponents()}>{({ squad }) => <Questions {...props} box={squad.box} />}</Loaded>;
}

function Questions({ board, box, play, onBegin, onClose }: ConfirmAssumptionsProps & { box: Components }): ReactNode {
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
  return (
    <AssumedValuesDialog
      edit={{ ...edit, pending: edit.pending || play.pending, error: edit.error ?? play.error }}
      entries={[...layouts.map(({ layout }) => ({ layout })), ...kits.map(({ kit }) => ({ kit }))]}
      onBegin={onBegin}
      onClose={onClose}
    >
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
    </AssumedValuesDialog>
  );
}
