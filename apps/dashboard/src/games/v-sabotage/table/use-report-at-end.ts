import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { boxesTicked } from '../medals/medals';
import { reportPath } from '../model/paths';
import { isInPlay, isSettled } from '../model/state';
import type { TableProps } from '../model/table-query';

/** Whoever ends a terrain, every device at the Table goes on to its report. */
export function useReportAtEnd({ campaign }: TableProps): void {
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
