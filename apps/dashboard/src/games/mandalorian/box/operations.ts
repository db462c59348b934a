import { graphql } from '../../../api/graphql';
import { type BoxOperations, ChangeFields } from '../../../components/box/preview-dialog';
import { type BoxEntry, useBoxEdit } from './box';

const Preview = graphql(
  `
    query PreviewMandalorianBox($squadId: ID!, $entry: MandalorianBoxEntry!) {
      changes: previewMandalorianBox(squadId: $squadId, entry: $entry) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export function useBoxOperations(): BoxOperations<BoxEntry> {
  return { preview: Preview, edit: useBoxEdit() };
}
