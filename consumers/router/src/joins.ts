import type { Answer, Run, Submission } from '@artifusion/schemas/types.generated';
import { defineCollection } from '@artifusion/topology/store/store';

/** A document on its way to a verdict. */
export interface OpenJoin {
  run: Run;
  /** The blob key of the routing table that decides it. */
  table: string;
  /** Empty where a waiting document is decided again under a new certificate. */
  submissions: Submission[];
  /** By chain id. */
  asked: string[];
  answers: Record<string, Answer>;
  needsOcr: boolean;
  deadline: string;
  /** How often the deadline was put off because the components were alive, but behind. */
  extensions: number;
}

/** By `${domain}/${documentId}`. A closed join stays as null, since only compare-and-set can close it safely. */
export const JOINS = defineCollection<{ open: OpenJoin | null }, 'deadline' | 'quick'>('joins', {
  deadline: ({ open }) => open?.deadline ?? null,
  quick: ({ open }) => (open && !open.needsOcr ? open.run.id : null),
});
