import type { Versions } from '@artifusion/libs/pipelines/chains';
import type { Readers } from '@artifusion/libs/pipelines/generate';
import type { Report } from '@artifusion/libs/routing/report';
import type { Routing } from '@artifusion/libs/routing/table';
import type { Chain } from '@artifusion/schemas/types.generated';
import { jsonBlob } from '@artifusion/topology/store/json-blobs';
import { defineCollection, type Store } from '@artifusion/topology/store/store';

/** A routing, with the component versions and models that it was measured on. */
export interface RoutingTable extends Versions {
  version: number;
  routing: Routing;
  profiles: Readers<Chain>;
}

export interface TableHead {
  version: number;
  at: string;
  /** Blob keys. */
  table: string;
  report: string;
  models: string[];
  certificate: string | null;
  /** Digests of what it was computed from: the definition and components, and those with the gold. */
  setup: string;
  inputs: string;
  /** When the models are to be trained again, although nothing else changes. */
  retrainAt: number | null;
  /** False until `routing.tables` has acknowledged it. */
  announced: boolean;
}

/** The current table of each domain, by name. It moves on by compare-and-set, so no two tables share a version. */
export const TABLE_HEADS = defineCollection<TableHead>('table-heads');

export const tableAt = (store: Store, key: string): Promise<RoutingTable> => jsonBlob<RoutingTable>(store, key);

export async function currentTable(store: Store, domain: string): Promise<RoutingTable | undefined> {
  const head = await store.get(TABLE_HEADS, domain);
  return head && tableAt(store, head.value.table);
}

export async function reportOf(store: Store, domain: string): Promise<Report | undefined> {
  const head = await store.get(TABLE_HEADS, domain);
  return head && jsonBlob<Report>(store, head.value.report);
}
