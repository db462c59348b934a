export interface PageRequest {
  readonly first: number;
  /** The cursor of the last item already seen. */
  readonly after: number | null;
}

export interface Page<Item> {
  readonly items: readonly { readonly cursor: number; readonly item: Item }[];
  readonly more: boolean;
  readonly total: number;
}
