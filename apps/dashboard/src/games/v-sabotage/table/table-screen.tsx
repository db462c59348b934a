import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { CampaignControls } from '../../../components/table/controls-provider';
import { Guide } from '../../../components/table/guide';
import { LastMoment } from '../../../components/table/last-moment';
import { menusOf } from '../../../components/table/menus';
import { Prospects } from '../../../components/table/prospects';
import { TableLayout } from '../../../components/table/table-layout';
import { useOptions } from '../../../components/table/use-options';
import { isText } from '../../../data/type-guards';
import { useDraft } from '../../../device/use-draft';
import { campaignPath, useCampaignId } from '../../../navigation/paths';
import { ButtonLink, Loaded } from '../../../ui';
import { Assumptions } from '../assumptions/assumptions';
import { BoxNotices } from '../assumptions/box-notices';
import { Situation } from '../board/situation';
import { Troopers } from '../board/troopers';
import { CorrectionDialog } from '../correction/correction-dialog';
import { boxesTicked } from '../medals/medals';
import { destructiveMenus } from '../model/menu-placement';
import { reportPath } from '../model/paths';
import { type Board, inKeyMoments, isInPlay, isSettled, type Trooper } from '../model/state';
import { type TableProps, usePushedTable } from '../model/table-query';
import { Actions } from './actions';
import { CardButtons } from './card-buttons';
import { usefulOptions } from './useful-options';

export function TableScreen(): ReactNode {
  return <Loaded answer={usePushedTable(useCampaignId())}>{({ campaign }) => <Table campaign={campaign} />}</Loaded>;
}

function Table({ campaign }: TableProps): ReactNode {
  const t = useTranslations();
  const { id, board, spansInPlay } = campaign;
  const writable = useMembership().canWrite && !campaign.archived && board.guide !== null;
  const [chosen, chooseTrooper] = useChosenTrooper(id, board);
  // In key moments each commando has its own buttons, so nobody needs choosing.
  const trooper = inKeyMoments(board) ? undefined : chosen;
  const [correcting, setCorrecting] = useState(false);
  const [terrain, twin] = board.terrains.filter(isInPlay);
  const menus = menusOf(useOptions(campaign, usefulOptions(campaign)));
  const correct = (): void => setCorrecting(true);
  useReportAtEnd({ campaign });

  const controls = (
    <>
      <LastMoment campaign={campaign} spans={spansInPlay} />
      {board.guide ? (
        <Guide guide={board.guide} />
      ) : (
        <ButtonLink tone="primary" to={campaignPath(id)}>
          {t('vSabotage.report.carryOn')}
        </ButtonLink>
      )}
      {writable && <Actions campaign={campaign} menus={menus} trooper={trooper} onCorrect={correct} />}
    </>
  );
  return (
    <CampaignControls campaign={campaign} menus={menus} actors={board.team} destructive={destructiveMenus}>
      <TableLayout
        campaign={campaign}
        title={terrain && !twin ? terrain.name : campaign.name}
        onCorrect={writable ? correct : undefined}
        controls={controls}
      >
        <div className="pieces stack">
          <BoxNotices campaign={campaign} brief />
          <Situation board={board} />
          <Troopers
            board={board}
            choice={writable && trooper ? { chosen: trooper, onChoose: chooseTrooper } : undefined}
            buttonsOf={writable && !trooper ? (one) => <CardButtons menus={menus} trooper={one} /> : undefined}
          />
        </div>
        <Prospects campaignId={id} spans={spansInPlay} />
        <Assumptions campaign={campaign} />
      </TableLayout>
      {correcting && <CorrectionDialog board={campaign.board} trooper={trooper} onClose={() => setCorrecting(false)} />}
    </CampaignControls>
  );
}

/** Whoever ends a terrain, every device at the Table goes on to its report. */
function useReportAtEnd({ campaign }: TableProps): void {
  const navigate = useNavigate();
  const previous = useRef(campaign);

  useEffect(() => {
    const { board, squad } = previous.current;
    previous.current = campaign;
    const played = board.terrains.filter(isInPlay).map(({ number }) => number);
    const ended = campaign.board.terrains.find((terrain) => isSettled(terrain) && played.includes(terrain.number));
    if (!ended) return;
    const state = { tickedBefore: boxesTicked(squad.medals) };
    void navigate(reportPath(campaign.id, ended.number), { replace: true, state });
  }, [campaign, navigate]);
}

/** A player's choice holds until the turn passes to someone else. While anyone may go next, a device offers its own. */
function useChosenTrooper(
  campaignId: string,
  { troopers, turn, phase }: Board,
): [Trooper | undefined, (one: Trooper) => void] {
  const [own, setOwn] = useDraft(`commando/${campaignId}`, isText, '');
  // A wound takes one tap, so it had better fall on the likeliest target.
  const target = phase === 'ATTACK' ? troopers.find(({ visible }) => visible) : undefined;
  const due = target ?? troopers.find(({ active }) => active);
  const ready = troopers.filter(({ mayAct }) => mayAct);
  const occasion = JSON.stringify([turn, phase, (due ?? ready[0])?.commando.id]);
  const [choice, setChoice] = useState<{ occasion: string; id: string }>();
  if (choice && choice.occasion !== occasion) setChoice(undefined);

  function choose(trooper: Trooper): void {
    setChoice({ occasion, id: trooper.commando.id });
    if (!due && ready.includes(trooper)) setOwn(trooper.commando.id);
  }

  const chosen = troopers.find(({ commando }) => commando.id === choice?.id);
  return [chosen ?? due ?? ready.find(({ commando }) => commando.id === own) ?? ready[0] ?? troopers[0], choose];
}
