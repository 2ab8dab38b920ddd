/** A focused control that is moved keeps the focus. If it leaves the page, what held it takes the focus. */
export function keepFocus(): void {
  let path: Node[] = [];
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((each) => each instanceof HTMLElement);
  });

  function recover(): void {
    const holder = path.find(({ isConnected }) => isConnected) as HTMLElement | undefined;
    if (!holder || document.activeElement !== document.body) return;
    if (holder !== path[0] && !holder.hasAttribute('tabindex')) {
      holder.tabIndex = -1;
      holder.addEventListener('blur', () => holder.removeAttribute('tabindex'), { once: true });
    }
    holder.focus({ preventScroll: true });
  }

  // A view that places the focus itself goes first.
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ removedNodes }) => [...removedNodes].some((node) => path.includes(node))))
      setTimeout(recover);
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
