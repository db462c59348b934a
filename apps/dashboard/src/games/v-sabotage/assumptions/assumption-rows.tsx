import type { ReactNode } from 'react';
import { AfterBoxEdit } from '../../../components/box/after-edit';
import { useAdopt } from '../../../components/box/use-adopt';
import { ErrorNote } from '../../../ui';
import { useBox } from '../box/box';
import { useComponents } from '../box/components';
import { CountsEditor } from '../box/counts-editor';
import { KitEditor } from '../box/kit-editor';
import { LayoutEditor } from '../box/layout-editor';
import { MedalEditor } from '../box/medal-editor';
import { MissionEditor } from '../box/mission-editor';
import { XpCardEditor } from '../box/xp-card-editor';
import { useMedals } from '../medals/medals';
import type { Assumption, Board, Campaign } from '../model/state';

/** What is saved here goes into the squad's box, and from there into this game. */
export function AssumptionRows({
  campaign,
  assumptions,
}: {
  campaign: Campaign;
  assumptions: Assumption[];
}): ReactNode {
  const { adopt, error } = useAdopt(campaign);
  const { changes = [], obstacles = [] } = campaign.boxUpdate ?? {};

  // The form shows the box, which may be right already while the game is not.
  function afterSave(changed: boolean): void {
    if (changed || changes.length + obstacles.length > 0) adopt();
  }

  return (
    <AfterBoxEdit value={afterSave}>
      <ul className="assumptions rows">
        {assumptions.map((assumption) => (
          <li key={assumption.kind + assumption.key} className="row">
            <span className="caption">{assumption.text}</span>
            <Editor board={campaign.board} assumption={assumption} />
          </li>
        ))}
      </ul>
      <ErrorNote error={error} />
    </AfterBoxEdit>
  );
}

function Editor({ board, assumption: { kind, key } }: { board: Board; assumption: Assumption }): ReactNode {
  const box = useComponents().data?.squad.box;
  if (!box) return null;
  switch (kind) {
    case 'XP_CARD':
      return box.xpCards.map((card) => card.id === key && <XpCardEditor key={key} card={card} />);
    case 'KIT':
      return box.kits.map((kit) => kit.commando.id === key && <KitEditor key={key} box={box} kit={kit} />);
    case 'COUNTS':
      return box.counts.map((group) => group.id === key && <CountsEditor key={key} group={group} />);
    case 'LAYOUT':
      return board.terrains.map((it) => it.layoutKey === key && <LayoutEditor key={key} box={box} terrain={it} />);
    case 'STAGES':
      return <StagesEditor id={key} />;
    case 'MEDAL_CARD':
      return <MedalCardEditor rank={Number(key)} />;
  }
}

function StagesEditor({ id }: { id: string }): ReactNode {
  const mission = useBox().data?.squad.box.operations.find((it) => it.id === id);
  return mission && <MissionEditor kind="operation" mission={mission} />;
}

function MedalCardEditor({ rank }: { rank: number }): ReactNode {
  const medal = useMedals().data?.squad.medals.find((it) => it.rank === rank);
  return medal && <MedalEditor medal={medal} />;
}
