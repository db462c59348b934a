import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './explorer.css';
import { useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { type ReactNode, useEffect, useMemo } from 'react';
import { createRoot } from 'react-dom/client';
import type { ExplorerProps, Operation } from './protocol';

function Explorer({ connection, theme, first, opened }: ExplorerProps): ReactNode {
  const transport = useMemo(
    () =>
      createTransport({ url: '/graphql', supportedMethods: ['POST'], enableIncrementalDelivery: false, ...connection }),
    [connection],
  );
  return (
    <GraphiQL
      transport={transport}
      forcedTheme={theme}
      defaultTabs={[first]}
      defaultQuery=""
      defaultEditorToolsVisibility="variables"
      inputValueDeprecation
    >
      {opened && <NewTab operation={opened} />}
    </GraphiQL>
  );
}

function NewTab({ operation }: { operation: Operation }): null {
  const actions = useGraphiQLActions();
  const queryEditor = useGraphiQL((state) => state.queryEditor);
  const variableEditor = useGraphiQL((state) => state.variableEditor);
  useEffect(() => {
    if (!queryEditor || !variableEditor) return;
    actions.addTab();
    queryEditor.setValue(operation.query);
    variableEditor.setValue(operation.variables);
  }, [operation, actions, queryEditor, variableEditor]);
  return null;
}

const element = document.getElementById('root');
if (!element) throw new Error('index.html has no #root');
const root = createRoot(element);
window.showExplorer = (props) => root.render(<Explorer {...props} />);
