import type { VNode } from "preact";
import type { Level } from "../../../sea/players/player.js";
import "./face.css";

/** Each opponent, drawn from the back to the front as pairs of a paint and a path. */
const FACES: Readonly<Record<Level, readonly (readonly [paint: string, path: string])[]>> = {
  cadet: [
    ["cloth", "M44 21q10 3 12 13l-5-2-1 5q-1-9-8-12z"],
    ["white", "M10 64q2-13 22-13t22 13z"],
    ["stripe", "M17 56h30M12 61h40"],
    ["skin", "M17 30a15 15 0 0030 0v-8H17zM17 30q-5-1-4 4t5 3M47 30q5-1 4 4t-5 3"],
    ["skin", "M17 24v10a15 16 0 0030 0V24z"],
    ["ginger", "M17 24h17q-2 5-6 5l1-3q-4 5-12 5z"],
    ["white", "M16 20q-9-9 14-12t17 9z"],
    ["cloth", "M16 20l31-3v6l-30 2z"],
    ["eye", "M26 34v.5M38 34v.5"],
    ["white", "M26 41h12q-1 5-6 5t-6-5z"],
    ["freckle", "M21 38h.1M23 40h.1M43 38h.1M41 40h.1"],
  ],
  captain: [
    ["cloth", "M8 64q2-14 24-14t24 14z"],
    ["white", "M25 51l7 11 7-11z"],
    ["skin", "M16 24v11a16 16 0 0032 0V24z"],
    ["white", "M15 21Q5 12 32 6q27 6 17 15z"],
    ["cloth", "M15 20h34v4q-17 9-34 0z"],
    ["gold", "M32 11a3.5 3.5 0 100 7 3.5 3.5 0 000-7"],
    ["eye", "M25 34v.5M39 34v.5"],
    ["brown", "M32 39q6-3 9 1t6-1q0 8-8 7-5-1-7-4-2 3-7 4-8 1-8-7 3 5 6 1t9-1z"],
  ],
  commodore: [
    ["brown", "M15 22q-7 20-1 27h36q6-7-1-27z"],
    ["cloth", "M8 64q2-14 24-14t24 14z"],
    ["gold", "M11 57l9-5 2 3-9 5zM53 57l-9-5-2 3 9 5z"],
    ["white", "M26 51l6 9 6-9z"],
    ["tan", "M18 23v12a14 16 0 0028 0V23z"],
    ["white", "M18 20q-3-13 14-13t14 13z"],
    ["cloth", "M11 15q3 5 21 4t21-4q1 11-21 11T11 15z"],
    ["gold", "M32 10l3 4-3 4-3-4z"],
    ["lens", "M25 30a5 5 0 100 10 5 5 0 000-10M39 30a5 5 0 100 10 5 5 0 000-10M30 35h4"],
    ["eye", "M25 35v.1M39 35v.1"],
    ["line", "M28 45q5 2 9-1"],
  ],
  admiral: [
    ["cloth", "M7 64q2-15 25-15t25 15z"],
    ["gold", "M5 58q5-8 14-7l1 5-12 7zM59 58q-5-8-14-7l-1 5 12 7z"],
    ["skin", "M17 24v14h30V24z"],
    ["white", "M17 32q3 8 8 7 4-3 7-1 3-2 7 1 5 1 8-7 5 19-15 28-20-9-15-28z"],
    ["line", "M27 45q5 3 10 0"],
    ["cloth", "M2 26Q15 22 20 10q12-12 24 0 5 12 18 16-30-2-60 0z"],
    ["gold", "M32 8l2 4.5 5 .5-3.7 3.3 1.1 4.9L32 18.6l-4.4 2.6 1.1-4.9L25 13l5-.5z"],
    ["eye", "M26 33v.1M38 33v.1"],
    ["line", "M22 29l7 1M42 28l-7 2"],
  ],
};

/** It never changes with the game, so it cannot give a silent sinking away. */
export function Face({ level }: { readonly level: Level }): VNode {
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true">
      {FACES[level].map(([paint, d]) => (
        <path key={d} class={paint} d={d} />
      ))}
    </svg>
  );
}
