/** Fetches one of the app's own files. `what` names it to the user, as in "The sample". */
export async function fetchAppFile(path: string, what: string): Promise<Response> {
  const response = await fetch(path).catch(() => null);
  if (response?.ok) return response;
  throw new Error(`${what} could not be loaded. Connect once, so that the app can store it for offline use.`);
}
