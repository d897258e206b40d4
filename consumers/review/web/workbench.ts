import type { Domain } from '@artifusion/schemas/domain/domain';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Api } from './api';
import type { Wording } from './texts/wording';

export interface Session {
  name: string;
  role: string;
  defaultDomain: string;
  domains: string[];
}

/** What every view works with. */
export interface Workbench extends Wording {
  api: Api;
  session: Session;
  domain: Domain;
  /** Says briefly that something was done, or went wrong. */
  notify(notice: Notice): void;
}

export interface Notice {
  text: string;
  failed?: boolean;
  link?: { text: string; href: string };
}

export const WorkbenchContext = createContext<Workbench>(undefined as never);

export const useWorkbench = (): Workbench => useContext(WorkbenchContext);
