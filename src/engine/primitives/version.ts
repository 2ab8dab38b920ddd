/** Equals the package version. It is part of every signature and of the key of every stored report. */
export const VERSION = '0.3.0';
