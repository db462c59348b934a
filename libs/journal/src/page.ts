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

/** From the items of a query that asked for one more than `first`. */
export function pageOf<Item>(items: Page<Item>['items'], first: number, total: number): Page<Item> {
  return { items: items.slice(0, first), more: items.length > first, total };
}
