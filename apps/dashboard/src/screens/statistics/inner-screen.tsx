import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAddressedGame } from '../../navigation/game-name';
import { Loaded, Screen } from '../../ui';
import { type Terms, useTerms } from './terms';
import { useAddressedView, useStatisticsPath, type View } from './view';

type Content = (props: { terms: Terms; view: View }) => ReactNode;

/** Draws a screen once the view in its address can be read. */
export function WithView({ Content }: { Content: Content }): ReactNode {
  return <Loaded answer={useTerms()}>{(terms) => <Addressed {...{ terms, Content }} />}</Loaded>;
}

function Addressed({ terms, Content }: { terms: Terms; Content: Content }): ReactNode {
  const view = useAddressedView(terms);
  return view && <Content {...{ terms, view }} />;
}

/** A screen that leads back to the statistics. */
export function InnerScreen(props: { title: string; narrow?: boolean; children: ReactNode }): ReactNode {
  const t = useTranslations('frame');
  return (
    <Screen kicker={useAddressedGame().name} back={{ to: useStatisticsPath()(), label: t('statistics') }} {...props} />
  );
}
