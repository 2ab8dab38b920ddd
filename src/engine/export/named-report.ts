import type { Report } from '../scoring/report/report.ts';

export interface NamedReport {
  name: string;
  report: Report;
}

/** For places that have no room for a badge. */
export function flaggedName({ name, report }: NamedReport): string {
  return report.comparable ? name : `${name} (unofficial)`;
}
