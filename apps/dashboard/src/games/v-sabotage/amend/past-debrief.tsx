import { type ReactNode, useState } from 'react';
import { graphql, type ResultOf } from '../../../api/graphql';
import { AmendFormFooter, type Claim } from '../../../components/amend/amend-form-footer';
import { ParticipantFields, type Participants } from '../debrief/participant-fields';
import { type Result, ResultField } from '../debrief/result-field';
import type { Board, Commando, Terrain } from '../model/state';

export const DebriefedFields = graphql(`
  fragment DebriefedFields on VSabotageTerrain {
    number
    status
    log
    check {
      complete
      skipped
    }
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
  const [participants, setParticipants] = useState(participantsOf(props));
  // The answer to the closing check stays. The terrain's report is where it is changed.
  const check = recorded.check && { complete: recorded.check.complete, skipped: recorded.check.skipped };
  // A loss would refute all that was claimed with the win.
  const lostAfterAll = result === 'LOST' && recorded.status === 'WON';
  return (
    <>
      <ResultField chosen={result} onChange={setResult} />
      <ParticipantFields board={board} terrain={terrain} participants={participants} onChange={setParticipants} />
      <AmendFormFooter
        claims={lostAfterAll ? [] : claims}
        actionOf={(kept) => ({
          debriefTerrain: { terrain: terrain.number, result, ...participants, ...check, claims: kept },
        })}
        otherwise={otherwise}
      />
    </>
  );
}

/** What the debrief said beyond what the log held already. Who played is said only where the form asks it. */
function participantsOf({ board, terrain, recorded }: PastDebriefProps): Participants {
  const beyond = (said: Pick<Commando, 'id'>[], known: Commando[]): Commando['id'][] =>
    said.map(({ id }) => id).filter((id) => !known.some((it) => it.id === id));
  const isAsked = terrain.parallel || board.team.length < board.setup.commandos.length;
  return {
    commandos: isAsked ? beyond(recorded.commandos, terrain.down) : undefined,
    replacements: beyond(recorded.replacements, terrain.replacements),
    eliminated: recorded.eliminated ? beyond(recorded.eliminated, terrain.down) : undefined,
  };
}
