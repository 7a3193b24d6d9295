// Small services that would cost more to download as Rust.

export async function copyText(text: string): Promise<boolean> {
  await navigator.clipboard.writeText(text);
  return true;
}

export function formatTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Scrolls the pane alone: `scrollIntoView` would also move the page around an embed. */
export function scrollToMatch(container: Element, selector: string): void {
  requestAnimationFrame(() => {
    const body = container.closest(".pane-body");
    const matches = [...container.querySelectorAll(selector)].map((match) => match.getBoundingClientRect());
    if (!body || matches.length === 0) return;
    const { top, bottom, height } = body.getBoundingClientRect();
    const margin = Math.min(48, height / 4);
    if (matches.some((match) => match.top >= top && match.bottom <= bottom - margin)) return;
    body.scrollTop += matches[0].top - top - height / 3;
  });
}
