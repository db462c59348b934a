import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import {
  DifferenceFields,
  Differences,
  VerdictDifferenceFields,
  VerdictDifferences,
} from '../../components/moments/differences';
import { comparePath, momentIn, momentPath, timelinePath, useCampaignId } from '../../navigation/paths';
import { Button, Caption, Empty, Form, Loaded, RowLink, Screen, Section, Stamp, TextField } from '../../ui';

const Compared = graphql(
  `
    query Compared($campaignId: ID!, $from: Int!, $to: Int!) {
      campaign(id: $campaignId) {
        from: moment(number: $from) {
          number
          summary
          counts
        }
        to: moment(number: $to) {
          number
          summary
          counts
        }
        compare(from: $from, to: $to) {
          ancestor {
            number
          }
          differences {
            ...DifferenceFields
          }
          verdicts {
            ...VerdictDifferenceFields
          }
        }
      }
    }
  `,
  [DifferenceFields, VerdictDifferenceFields],
);

const numberOf = (text?: string): number => momentIn(text) ?? 1;

export default function CompareScreen(): ReactNode {
  const t = useTranslations();
  const campaignId = useCampaignId();
  const params = useParams();
  const [from, to] = [numberOf(params.from), numberOf(params.to)];
  const answer = useLiveQuery(Compared, { campaignId, from, to });

  return (
    <Screen
      narrow
      title={t('timeline.compare.title')}
      back={{ to: timelinePath(campaignId), label: t('campaign.timeline') }}
    >
      <Pair key={`${from} ${to}`} campaignId={campaignId} from={from} to={to} />
      <Loaded answer={answer}>
        {({ campaign: { compare, ...ends } }) => {
          const parted =
            compare.ancestor &&
            ![ends.from.number, ends.to.number].includes(compare.ancestor.number) &&
            compare.ancestor;
          return (
            <>
              <div className="stack">
                <ul className="rows">
                  {[ends.from, ends.to].map(({ number, summary, counts }, index) => (
                    <RowLink key={index} to={momentPath(campaignId, number)}>
                      <Caption title={t('timeline.moment', { number })} detail={<bdi>{summary}</bdi>} />
                      {!counts && <Stamp>{t('timeline.undone')}</Stamp>}
                    </RowLink>
                  ))}
                </ul>
                {parted && <p className="hint">{t('timeline.compare.parted', { number: parted.number })}</p>}
              </div>
              <Section title={t('timeline.compare.table')}>
                {compare.differences.length > 0 ? (
                  <div className="card">
                    <Differences differences={compare.differences} />
                  </div>
                ) : (
                  <Empty>{t('timeline.compare.same')}</Empty>
                )}
              </Section>
              {compare.verdicts.length > 0 && (
                <Section title={t('frame.challenges')}>
                  <VerdictDifferences verdicts={compare.verdicts} />
                </Section>
              )}
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}

function Pair({ campaignId, ...shown }: { campaignId: string; from: number; to: number }): ReactNode {
  const t = useTranslations('timeline.compare');
  const navigate = useNavigate();
  const [from, setFrom] = useState(String(shown.from));
  const [to, setTo] = useState(String(shown.to));
  return (
    <Form onSubmit={() => void navigate(comparePath(campaignId, numberOf(from), numberOf(to)))}>
      <div className="compared">
        <TextField label={t('from')} inputMode="numeric" pattern="[0-9]+" required value={from} onChange={setFrom} />
        <TextField label={t('to')} inputMode="numeric" pattern="[0-9]+" required value={to} onChange={setTo} />
        <Button type="submit">{t('open')}</Button>
      </div>
    </Form>
  );
}
