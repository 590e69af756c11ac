import { useEffect, useRef } from "preact/hooks";
import { muted, prefersStillness } from "../settings.js";
import { type Cue, playSound } from "./sounds.js";
import "./feel.css";

/** Milliseconds on and off by turns. */
const BUZZES: Partial<Record<Cue, number[]>> = {
  miss: [10],
  hit: [45],
  sunk: [60, 50, 140],
  won: [60, 60, 60, 60, 200],
  lost: [250],
};

/** Lets the player hear and feel an event. Choose it from what was announced, never from what is hidden. */
export function cue(name: Cue): void {
  const moves = !prefersStillness();
  if (name === "won" && moves) throwConfetti();
  // Before the first tap a browser allows neither sound nor vibration.
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  if (moves && BUZZES[name]) navigator.vibrate?.(BUZZES[name]);
  try {
    playSound(name);
  } catch {
    // A device with no sound still plays the game.
  }
}

/** Marks the end of a game that ends while it is shown, but not of one that is opened after its end. */
export function useEndingCue(ending: "won" | "lost" | null): void {
  const before = useRef(ending);
  useEffect(() => {
    if (ending && !before.current) cue(ending);
    before.current = ending;
  }, [ending]);
}

const SCRAPS = 48;

function throwConfetti(): void {
  const shower = Object.assign(document.createElement("div"), { className: "confetti no-print" });
  for (let count = 0; count < SCRAPS; count++) {
    const scrap = shower.appendChild(document.createElement("i"));
    for (const name of ["--across", "--drift", "--late"]) scrap.style.setProperty(name, Math.random().toFixed(3));
  }
  document.body.append(shower);
  setTimeout(() => shower.remove(), 2600);
}
