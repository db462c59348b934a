import { type ReactNode, useState } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { SpoilerNotice } from '../../components/box/spoiler';
import { useSpoilers } from '../../components/box/use-spoilers';
import { AppHeader } from '../../components/header/app-header';
import { groupBy } from '../../data/group-by';
import { gameRoutes } from '../../games/registry/routes';
import { Button, ButtonLink, Collapsible, Empty, Icon, Loaded, Note, Screen, Section, TextField } from '../../ui';
import { Passages } from '../../components/rules/passages';
import { type Rule, type Rulebook, rulePath, useRules } from '../../components/rules/rules';
import { search } from './search';

export default function RulesScreen(): ReactNode {
  const { ruleId } = useParams();
  // Kept here, so that Back from a rule finds the search as it was.
  const [asked, setAsked] = useState('');
  const { hidden, shows } = useSpoilers();
  const { data, error } = useRules();
  return (
    <>
      <AppHeader />
      <Loaded answer={{ data: hidden === undefined ? undefined : data, error }}>
        {({ games: whole }) => {
          const games = whole.map((book) => ({ ...book, rules: book.rules.filter(({ id }) => shows(id)) }));
          for (const book of games) {
            const rule = book.rules.find(({ id }) => id === ruleId);
            if (rule) return <OneRule key={ruleId} book={book} rule={rule} onAll={() => setAsked('')} />;
          }
          return (
            <AllRules
              books={games}
              missed={ruleId !== undefined && shows(ruleId)}
              sealed={!!hidden}
              asked={asked}
              onAsk={setAsked}
            />
          );
        }}
      </Loaded>
    </>
  );
}

const gameOf = (book: Rulebook): (typeof gameRoutes)[number] | undefined => gameRoutes.find(({ id }) => id === book.id);

/** Players come here from any screen, in the middle of a game. */
function Return(): ReactNode {
  const t = useTranslations('rules');
  const navigate = useNavigate();
  if (useLocation().key === 'default') return null;
  return (
    <Button icon="back" onClick={() => void navigate(-1)}>
      {t('return')}
    </Button>
  );
}

function OneRule({ book, rule, onAll }: { book: Rulebook; rule: Rule; onAll: () => void }): ReactNode {
  const t = useTranslations('rules');
  const game = gameOf(book);
  const others = book.rules.filter(({ id, chapter }) => chapter === rule.chapter && id !== rule.id);
  return (
    <div className="rulebook" data-game={game?.slug}>
      <Screen narrow kicker={`${game?.name ?? ''} · ${rule.chapter}`} title={rule.title}>
        <article className="rule card">
          <Passages rule={rule} />
        </article>
        <div className="pair">
          <Return />
          <ButtonLink to="/rules" onClick={onAll}>
            {t('all')}
          </ButtonLink>
        </div>
        <Section title={t('sameChapter')}>
          <RuleList rules={others} />
        </Section>
        <Legend />
      </Screen>
    </div>
  );
}

interface AllRulesProps {
  books: Rulebook[];
  /** The address names no rule. */
  missed: boolean;
  /** Some rules are left out, because they are in a sealed envelope. */
  sealed: boolean;
  asked: string;
  onAsk: (asked: string) => void;
}

function AllRules({ books, missed, sealed, asked, onAsk }: AllRulesProps): ReactNode {
  const t = useTranslations('rules');
  const searching = asked.trim() !== '';
  const shown = books
    .map((book) => ({ ...book, rules: search(book.rules, asked) }))
    .filter(({ rules }) => rules.length > 0);
  const count = shown.reduce((sum, { rules }) => sum + rules.length, 0);

  return (
    <Screen title={t('title')} aside={<Return />}>
      {missed && <Note>{t('unknown')}</Note>}
      {sealed && <SpoilerNotice />}
      <div role="search" className="stack">
        <TextField label={t('search')} placeholder={t('example')} value={asked} onChange={onAsk} />
        <p className="hint" role="status">
          {searching && t('found', { count })}
        </p>
      </div>
      {count === 0 && <Empty>{t('none')}</Empty>}
      <div className="columns">
        {shown.map((book) => (
          <div key={book.id} data-game={gameOf(book)?.slug}>
            <Section title={gameOf(book)?.name ?? ''}>
              {searching ? <RuleList rules={book.rules} /> : <Chapters rules={book.rules} />}
            </Section>
          </div>
        ))}
      </div>
      <Legend />
    </Screen>
  );
}

function Chapters({ rules }: { rules: Rule[] }): ReactNode {
  const t = useTranslations('rules');
  const chapters = groupBy(rules, ({ chapter, isChallenge }) => (isChallenge ? t('challenges') : chapter));
  return (
    <div>
      {[...chapters].map(([title, inChapter]) => (
        <Collapsible key={title} title={title}>
          <RuleList rules={inChapter} />
        </Collapsible>
      ))}
    </div>
  );
}

function Legend(): ReactNode {
  const t = useTranslations('rules');
  return (
    <footer className="stack hint">
      <p>{t('about')}</p>
      {(['BASE', 'RULING', 'ASSUMED'] as const).map((basis) => (
        <p key={basis} data-basis={basis}>
          <span className="basis">{t(`basis.${basis}`)}</span> {t(`legend.${basis}`)}
        </p>
      ))}
    </footer>
  );
}

function RuleList({ rules }: { rules: Rule[] }): ReactNode {
  return (
    <ul className="rows">
      {rules.map((rule) => (
        <li key={rule.id} className="rule">
          <h3>
            <Link to={rulePath(rule.id)}>
              {rule.title} <Icon name="forward" />
            </Link>
          </h3>
          <Passages rule={rule} />
        </li>
      ))}
    </ul>
  );
}
