export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  // Some browsers read the address only when the user has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
