// What menus need beyond the browser's popover: a place under their button, the arrow keys, and closing on a choice.

const MENU_WIDTH = 220;
const GAP = 6;

function menuAround(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(".menu") : null;
}

export function placePopovers(): void {
  const place = (event: Event): void => {
    const menu = menuAround(event.target);
    const button = menu?.previousElementSibling?.getBoundingClientRect();
    if (!menu || !button) return;
    menu.style.top = `${button.bottom + GAP}px`;
    menu.style.left = `${Math.min(button.left, innerWidth - MENU_WIDTH - GAP)}px`;
    menu.style.width = `${MENU_WIDTH}px`;
  };
  window.addEventListener("beforetoggle", place, true);
  window.addEventListener("click", (event) => menuAround(event.target)?.hidePopover(), true);
  window.addEventListener("keydown", (event) => {
    const menu = document.querySelector(".menu:popover-open");
    if (!menu || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    const items = [...menu.querySelectorAll<HTMLElement>("button:enabled")];
    const current = items.indexOf(document.activeElement as HTMLElement);
    items.at(event.key === "ArrowDown" ? (current + 1) % items.length : Math.max(current, 0) - 1)?.focus();
  });
}
