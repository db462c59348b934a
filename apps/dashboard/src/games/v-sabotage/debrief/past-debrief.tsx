import { type ReactNode, useState } from 'react';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { type Claim, Replacement } from '../../../timeline/amend/replacement';
import type { Board, Commando, Terrain } from '../campaign/state';
import { type Result, ResultField } from './result-field';
import { type Roll, RollCall } from './roll-call';

export const DebriefedFields = graphql(`
  fragment DebriefedFields on VSabotageTerrain {
    number
    status
    log
    commandos {
      id
    }
    replacements {
      id
    }
    eliminated {
      id
    }
  }
`);

interface PastDebriefProps {
  /** Just before the debrief. */
  board: Board;
  terrain: Terrain;
  /** The terrain as the debrief left it. */
  recorded: ResultOf<typeof DebriefedFields>;
  claims: Claim[];
  otherwise: ReactNode;
}

/** A debrief for an amendment, filled in as it was filed. */
export function PastDebrief(props: PastDebriefProps): ReactNode {
  const { board, terrain, recorded, claims, otherwise } = props;

  const [result, setResult] = useState<Result>(recorded.status === 'WON' ? 'WON' : 'LOST');
  const [roll, setRoll] = useState(rollOf(props));
  // A loss would refute all that was claimed with the win.
  const lostAfterAll = result === 'LOST' && recorded.status === 'WON';
  return (
    <>
      <ResultField chosen={result} onChange={setResult} />
      <RollCall board={board} terrain={terrain} roll={roll} onChange={setRoll} />
      <Replacement
        claims={lostAfterAll ? [] : claims}
        actionOf={(kept) => ({ debriefTerrain: { terrain: terrain.number, result, ...roll, claims: kept } })}
        otherwise={otherwise}
      />
    </>
  );
}

/** What the debrief said beyond what the log held already. Who played is said only where the form asks it. */
function rollOf({ board, terrain, recorded }: PastDebriefProps): Roll {
  const beyond = (said: Pick<Commando, 'id'>[], known: Commando[]): Commando['id'][] =>
    said.map(({ id }) => id).filter((id) => !known.some((it) => it.id === id));
  const isAsked = terrain.parallel || board.team.length < board.setup.commandos.length;
  return {
    commandos: isAsked ? beyond(recorded.commandos, terrain.down) : undefined,
    replacements: beyond(recorded.replacements, terrain.replacements),
    eliminated: recorded.eliminated ? beyond(recorded.eliminated, terrain.down) : undefined,
  };
}
