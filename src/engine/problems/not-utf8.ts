import { fault } from './notice.ts';

export const NOT_UTF8 = fault(
  'encoding',
  'not-utf8',
  'These bytes are not UTF-8. The file was probably saved in a legacy encoding.',
  'Choose its encoding (--gold-encoding or --system-encoding in the command), or save it as UTF-8.',
);
