import { graphql } from '../../../api/graphql';
import { type BoxOperations, BoxChangeFields } from '../../../components/box/preview-dialog';
import { type BoxEntry, useBoxEdit } from './box';

const Preview = graphql(
  `
    query PreviewMandalorianBox($squadId: ID!, $entry: MandalorianBoxEntry!) {
      changes: previewMandalorianBox(squadId: $squadId, entry: $entry) {
        ...BoxChangeFields
      }
    }
  `,
  [BoxChangeFields],
);

export function useBoxOperations(): BoxOperations<BoxEntry> {
  return { preview: Preview, edit: useBoxEdit() };
}
