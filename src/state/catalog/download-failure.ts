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
