/** The services that run on a thread of their own. Arguments and results are plain data, Blobs and callbacks. */

export * from './benchmark-api.ts';
export * from './scoring-api.ts';
