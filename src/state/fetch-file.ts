import { isMixedContent } from '../engine/catalog/addresses.ts';
import { explainStatus, explainSubstitute, FAILURES } from '../engine/catalog/failures.ts';
import { MAX_FILE_BYTES } from '../engine/files/limits.ts';
import { fileSize } from '../engine/report/numbers.ts';
import type { OnProgress } from '../engine/progress.ts';
import { DownloadFailure } from './download-failure.ts';

/** No cookies, no referrer, and no header that would need a preflight. A retry never meets a cached fault. */
const ANONYMOUS: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' };
const SNIFFED_BYTES = 2048;

export interface Transfer {
  /** Where to fetch from. */
  source: string;
  /** The public address, which differs from `source` for a mirror. */
  url: string;
  /** The file's size, if known. */
  bytes?: number;
}

/** A page cannot see why a request failed. A host that answers an opaque request is there, and so refused CORS. */
async function explainNoAnswer(source: string, signal: AbortSignal): Promise<string> {
  if (!navigator.onLine) return FAILURES.offline;
  return fetch(source, { ...ANONYMOUS, method: 'HEAD', mode: 'no-cors', signal }).then(
    () => FAILURES.crossOrigin,
    () => FAILURES.unreachable,
  );
}

/** The whole of one remote file, or a `DownloadFailure`. */
export async function fetchFile(
  { source, url, bytes }: Transfer,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Blob> {
  const fail = (cause: string): never => {
    signal.throwIfAborted();
    throw new DownloadFailure(cause, source);
  };
  if (isMixedContent(location.href, source)) fail(FAILURES.mixedContent);
  onProgress({ stage: `Connecting to ${new URL(source).host}`, fraction: null });
  const response = await fetch(source, { ...ANONYMOUS, signal }).catch(async () =>
    fail(await explainNoAnswer(source, signal)),
  );
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  let received = 0;
  try {
    if (!response.ok) fail(explainStatus(response.status, url));
    const declared = Number(response.headers.get('Content-Length'));
    if (declared > MAX_FILE_BYTES) fail(FAILURES.tooLarge);
    const total = bytes ?? declared;
    while (reader) {
      const { done, value } = await reader.read().catch(() => fail(FAILURES.cutShort));
      if (done) break;
      chunks.push(value);
      if ((received += value.length) > MAX_FILE_BYTES) fail(FAILURES.tooLarge);
      // A host that compresses declares fewer bytes than arrive.
      onProgress({
        stage: `Downloading, ${fileSize(received)} so far`,
        fraction: received <= total ? received / total : null,
      });
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
  const blob = new Blob(chunks);
  const substitute = explainSubstitute(await blob.slice(0, SNIFFED_BYTES).text());
  if (substitute) fail(substitute);
  if (bytes !== undefined && received < bytes) fail(FAILURES.cutShort);
  return blob;
}
