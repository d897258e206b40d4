import type { PageSource } from '@artifusion/schemas/types.generated';
import type { Row } from '@artifusion/schemas/values/value';

/** A row as one line, without what goes without saying: "30.00/35.70 peak household 0-4000". */
export function rowText({ net, gross, fromKwh = '0', toKwh = '100000', ...rest }: Row): string {
  const band = fromKwh === '0' && toKwh === '100000' ? null : `${fromKwh}-${toKwh ?? ''}`;
  const terms = Object.values(rest).filter((term) => term !== 'single' && term !== 'year');
  return [`${net ?? ''}/${gross ?? ''}`, ...terms, band].filter(Boolean).join(' ');
}

export interface Case {
  shape: string;
  sheet: string;
  source?: PageSource;
  /** Rows in the form of `rowText`, parted by "; ". Fields that are left out must be empty. */
  commodity: string;
  basic?: string;
  metering?: string;
  names?: string;
  categories: string;
  /** Without "HAS_". Features that are not listed are not checked. */
  features?: Record<string, boolean>;
}
