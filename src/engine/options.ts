export interface Options {
  /** Several roots in a sentence do not make the result unofficial. */
  multipleRootsOkay?: boolean;
}
