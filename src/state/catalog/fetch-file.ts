import { isMixedContent, lfsContentUrl } from '../../engine/catalog/addresses.ts';
import {
  DOWNLOAD_FAILURES,
  explainPointer,
  explainStatus,
  explainSubstitute,
} from '../../engine/catalog/failures.ts';
import { fileSize } from '../../engine/primitives/numbers.ts';
import { sizeLimit } from '../../engine/problems/limits.ts';
import type { TaskContext } from '../../services/task-context.ts';

/** No cookies, no referrer, and no header that would need a preflight. A retry never meets a cached fault. */
const ANONYMOUS: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' };
const SNIFFED_BYTES = 2048;

/** A download that stored nothing. */
export class DownloadFailure extends Error {
  /** `link` is where to fetch the file by hand: always http or https, or null if there is no such address. */
  constructor(
    cause: string,
    readonly link: string | null,
  ) {
    super(`${cause} Nothing was stored.`);
  }
}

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
  if (!navigator.onLine) return DOWNLOAD_FAILURES.offline;
  return fetch(source, { ...ANONYMOUS, method: 'HEAD', mode: 'no-cors', signal }).then(
    () => DOWNLOAD_FAILURES.crossOrigin,
    () => DOWNLOAD_FAILURES.unreachable,
  );
}

/** The whole of one remote file, or a `DownloadFailure`. */
export async function fetchFile(
  { source, url, bytes }: Transfer,
  { onProgress, signal }: TaskContext,
): Promise<Blob> {
  const fail = (cause: string): never => {
    signal.throwIfAborted();
    throw new DownloadFailure(cause, source);
  };
  if (isMixedContent(location.href, source)) fail(DOWNLOAD_FAILURES.mixedContent);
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
    if (sizeLimit({ file: declared })) fail(DOWNLOAD_FAILURES.tooLarge);
    const total = bytes ?? declared;
    while (reader) {
      const { done, value } = await reader.read().catch(() => fail(DOWNLOAD_FAILURES.cutShort));
      if (done) break;
      chunks.push(value);
      if (sizeLimit({ file: (received += value.length) })) fail(DOWNLOAD_FAILURES.tooLarge);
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
  if (substitute === DOWNLOAD_FAILURES.lfsPointer) {
    const content = lfsContentUrl(url);
    throw new DownloadFailure(explainPointer(content), content);
  }
  if (substitute) fail(substitute);
  if (bytes !== undefined && received < bytes) fail(DOWNLOAD_FAILURES.cutShort);
  return blob;
}
