import './transfer.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { usePages } from '../../api/use-pages';
import { filesPath } from '../../navigation/paths';
import { Button, Empty, Loaded, Screen } from '../../ui';
import { AnswersForAll } from './answers-for-all';
import { LongList } from './long-list';
import { OpenPlay } from './plays';
import { type Change, keyOf, type ShownPlay } from './preview';
import { SaveBar } from './save-bar';
import { type GameTerms, useTerms } from './terms';
import { useAnswers } from './use-answers';
import { useImport } from './use-import';

const Incomplete = graphql(`
  query IncompletePlays($id: ID!, $first: Int!, $after: String) {
    squad(id: $id) {
      importedPlays(first: $first, after: $after, incomplete: true) {
        edges {
          node {
            id
            game
            play(span: 1) {
              date
              note
            }
            imported {
              mission
              missionName
              result
              labels
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

type Campaign = ResultOf<typeof Incomplete>['squad']['importedPlays']['edges'][number]['node'];

/** Asks for the missions and results that imported plays still lack. */
export default function CompleteScreen(): ReactNode {
  const t = useTranslations('transfer');
  const { squadId } = useMembership();
  const terms = useTerms();
  const pages = usePages(Incomplete, { id: squadId }, ({ squad }) => squad.importedPlays);
  return (
    <Screen title={t('complete.title')} back={{ to: filesPath(squadId), label: t('title') }} narrow>
      <Loaded answer={terms}>
        {({ squad }) => (
          <Loaded answer={pages}>
            {({ nodes, hasMore }) => (
              <Questions campaigns={nodes} terms={squad.playLogTerms}>
                {hasMore && <Button onClick={pages.showMore}>{t('complete.earlier')}</Button>}
              </Questions>
            )}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

function Questions({
  campaigns,
  terms,
  children,
}: {
  campaigns: readonly Campaign[];
  terms: readonly GameTerms[];
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('transfer.complete');
  const [answers, saving] = [useAnswers(), useImport()];
  const open = campaigns.flatMap((campaign) => shownPlayOf(campaign, terms));
  const shared = { answers, missions: Object.fromEntries(terms.map(({ game, missions }) => [game, missions])) };
  const ready = open.flatMap((asked): Change[] => {
    const [key, { mission, result }] = [keyOf(asked), answers.answered(asked)];
    const told = {
      ...(asked.mission === null && mission && { mission }),
      ...(asked.result === null && result && { result }),
    };
    return Object.keys(told).length > 0 ? [{ key, correct: { campaignId: key, ...told } }] : [];
  });
  return (
    <>
      <div className="stack">
        {open.length > 0 ? <p className="hint">{t('hint')}</p> : <Empty>{t('none')}</Empty>}
        <AnswersForAll open={open} {...shared} />
        <LongList items={open} className="stack">
          {(play) => <OpenPlay key={keyOf(play)} asked={play} {...shared} />}
        </LongList>
        {children}
      </div>
      <SaveBar saving={saving} ready={ready} />
    </>
  );
}

function shownPlayOf({ id, game, play, imported }: Campaign, terms: readonly GameTerms[]): ShownPlay[] {
  if (!imported) return [];
  const { mission, missionName, result, labels } = imported;
  return [
    {
      input: { keys: [id], game, date: play?.date ?? null, comment: play?.note },
      gameName: terms.find((each) => each.game === game)?.gameName ?? '',
      mission,
      candidates: mission === null ? [] : [{ id: mission, name: missionName }],
      result: result === 'UNKNOWN' ? null : result,
      labels,
      written: '',
      doubt: null,
      warnings: [],
    },
  ];
}
