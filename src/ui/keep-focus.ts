/** When the focused control leaves the page, the nearest element that held it takes the focus. */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((each) => each instanceof HTMLElement);
  });

  function recover(): void {
    const holder = path.find(({ isConnected }) => isConnected);
    if (!holder || holder === path[0] || document.activeElement !== document.body) return;
    if (!holder.hasAttribute('tabindex')) {
      holder.tabIndex = -1;
      holder.addEventListener('blur', () => holder.removeAttribute('tabindex'), { once: true });
    }
    holder.focus({ preventScroll: true });
  }

  // A view that places the focus itself goes first.
  const observer = new MutationObserver(() => path[0]?.isConnected === false && setTimeout(recover));
  observer.observe(document.body, { childList: true, subtree: true });
}
