import { controlOf, SLIP_MS, topDialog, watchControl } from "./controls.js";

/**
 * When a tap changes what lies under the finger, an unseen patch covers that spot for a moment and takes the second
 * tap. The rest of the page stays live, and so does a control that has not changed, so quick play loses nothing.
 */
export function shieldSecondTaps(): void {
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  let hasChanged: (() => boolean) | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const look = (): void => {
    if (!shield.isConnected && !hasChanged?.()) return;
    // Nothing outside a modal dialog can lie over it.
    const parent = topDialog() ?? document.body;
    if (shield.parentNode === parent) return;
    parent.append(shield);
    endLater();
  };
  const observer = new MutationObserver(look);
  const end = (): void => {
    hasChanged = null;
    observer.disconnect();
    shield.remove();
  };
  const endLater = (): void => {
    clearTimeout(timer);
    timer = setTimeout(end, SLIP_MS);
  };

  const onClick = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    if (target === shield || detail === 0) return;
    end();
    const under = (): Element | null => controlOf(document.elementFromPoint(clientX, clientY));
    const control = under();
    if (!control) return;
    const isGone = watchControl(control);
    hasChanged = () => isGone() || under() !== control;
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    endLater();
  };
  addEventListener("click", onClick, true);
  addEventListener("scroll", look, true);
  shield.addEventListener("pointerdown", endLater);
  // The keyboard's focus stays where the new screen put it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
}
