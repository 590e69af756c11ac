import type { Cast } from "../../hunt/cast.js";
import type { Side } from "../../hunt/rules.js";
import { el, pen, type SvgAttributes, type SvgNode } from "../svg.js";

// Each head fits a piece's circle. The pack is light and the prey is dark, as the plain pieces are.

const DARK = "#1d2435";
const CREAM = "#fffaeb";

const shape = (d: string, fill: string, more: SvgAttributes = {}): SvgNode => el("path", { d, fill, ...more });
const oval = (cx: number, cy: number, rx: number, ry: number, fill: string, more: SvgAttributes = {}): SvgNode =>
  el("ellipse", { cx, cy, rx, ry, fill, ...more });
const line = (d: string): SvgNode => el("path", { d, stroke: DARK, "stroke-width": 1.3 });

/** A feature of the right side, with its mirror image. */
const both = (...nodes: SvgNode[]): SvgNode[] => [el("g", {}, nodes), el("g", { transform: "scale(-1 1)" }, nodes)];
const eyes = (x: number, y: number): SvgNode[] => both(oval(x, y, 2.3, 2.6, DARK), oval(x, y - 1, 0.8, 0.8, "#ffffff"));

const LIGHT_EDGE = pen("white-ink", 1.8);
const DARK_EDGE = pen("black-edge", 1.8);

function fleece(): string {
  const curls = Array.from({ length: 12 }, (_, curl) => {
    const angle = (2 * Math.PI * curl) / 11;
    return `${(19 * Math.sin(angle)).toFixed(1)} ${(-19 * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${curls.join("A6 6 0 0 1 ")}z`;
}

const sheep = (): SvgNode[] => [
  shape(fleece(), CREAM, LIGHT_EDGE),
  ...both(shape("M7-6Q17-8 19 0Q11 3 7-1z", "#e3b796", { stroke: DARK, "stroke-width": 1.2 })),
  shape("M-9-7H9Q12 16 0 16T-9-7z", "#f3d9bf", { stroke: DARK, "stroke-width": 1.2 }),
  shape("M-11-9A4 4 0 0 0-4-6A4.3 4.3 0 0 0 4-6A4 4 0 0 0 11-9Q0-16-11-9z", CREAM),
  ...eyes(4.6, 2),
  line("M-2.5 8.5L0 10.5L2.5 8.5M0 10.5v2.5"),
];

const wolf = (): SvgNode[] => [
  shape(
    "M0-13L7-14L17-24L19-6L24 5L18 6L19 11L8 16L0 24L-8 16L-19 11L-18 6L-24 5L-19-6L-17-24L-7-14z",
    "#4b5468",
    DARK_EDGE,
  ),
  ...both(
    shape("M10.5-13L15.5-18.5L16.3-9z", "#d9a3a0"),
    shape("M0 3Q5 9 16 7L6.5 15L0 21.5h-.3z", "#e4e7ee"),
    shape("M4 1L6-3.5L13.5-5Q12 2 4 1z", "#ffc93d"),
    oval(8.4, -1.6, 1.5, 2.1, DARK),
  ),
  shape("M-4.2 12H4.2Q3.5 17 0 17.5Q-3.5 17-4.2 12z", DARK),
];

const hound = (): SvgNode[] => [
  shape("M0-20C13-20 15-9 14 3C14 16 8 21 0 21S-14 16-14 3C-15-9-13-20 0-20z", CREAM, LIGHT_EDGE),
  ...both(
    shape("M3-18.5Q14-17 13.3 2Q3 4 3-18.5z", "#ecc08a"),
    shape("M9-18C22-20 26 4 21 11C14 14 12-4 9-18z", "#b9743a", LIGHT_EDGE),
  ),
  ...eyes(6.5, -4),
  shape("M-3 13v4a3 3 0 0 0 6 0v-4z", "#e8747c"),
  oval(0, 7, 4.6, 3.4, DARK),
  line("M0 9v3M-6 13Q-2 15 0 12Q2 15 6 13"),
];

const hare = (): SvgNode[] => [
  ...both(
    shape("M2-2C0-18 6-27 12-26C18-22 15-8 10 0z", "#7a6552", DARK_EDGE),
    shape("M6-4C5-14 8-21 11-21.5C13-17 11-9 8.5-3z", "#e8b4ae"),
  ),
  shape("M0-7C11-7 17 4 17 11C17 19 8 23 0 23S-17 19-17 11C-17 4-11-7 0-7z", "#7a6552", DARK_EDGE),
  ...both(oval(4, 15, 5.2, 4.4, "#f1e7d8"), oval(7.5, 5, 3.6, 4, "#ffffff"), line("M8 14l12-2M8 16.5l12 2")),
  ...eyes(7, 5.3),
  shape("M-2.8 11H2.8L0 14.5z", "#d9737a"),
  shape("M-2 18h4v3.5h-4z", "#ffffff"),
];

const hunter = (): SvgNode[] => [
  shape("M-15-6H15Q18 22 0 22T-15-6z", "#f8dfc4", LIGHT_EDGE),
  shape("M-13-8L-9-21Q0-17 9-21L13-8z", "#6fae6a", LIGHT_EDGE),
  shape("M8-10Q10-24 21-24Q19-13 8-10z", "#d8453c"),
  shape("M-22-5Q0-14 22-5Q0-1-22-5z", "#6fae6a", LIGHT_EDGE),
  ...eyes(6, 3),
  ...both(shape("M0 9Q6 7 12 13Q4 16 0 12z", "#8a5a2e")),
  oval(0, 8, 2.6, 2.2, "#e7a98a"),
];

const bear = (): SvgNode[] => [
  ...both(oval(14.5, -14.5, 7.5, 7.5, "#5f3d25", DARK_EDGE), oval(15, -15, 3.6, 3.6, "#c99a6b")),
  oval(0, 2, 21.5, 19.5, "#5f3d25", DARK_EDGE),
  oval(0, 10, 9.5, 8, "#dcb88c"),
  ...both(oval(8, -2.5, 3.6, 3.8, "#dcb88c")),
  ...eyes(8, -2.5),
  oval(0, 6.5, 4.2, 3, DARK),
  line("M0 9v3M-4.5 13Q-2 15 0 12Q2 15 4.5 13"),
];

const crow = (): SvgNode[] => [
  shape("M0-20L3-24L5-19L10-22L9-17Q20-11 20 3Q20 19 0 21T-20 3Q-20-18 0-20z", "#e4e7ee", LIGHT_EDGE),
  shape("M0-17Q13-16 13-4Q13 4 7 8L0 18L-7 8Q-13 4-13-4Q-13-16 0-17z", "#8d97ad"),
  ...both(oval(6.5, -6, 4.2, 4.4, "#ffffff")),
  ...eyes(6, -5.5),
  shape("M0-3Q6 0 5 4L0 17L-5 4Q-6 0 0-3z", DARK),
];

const vulture = (): SvgNode[] => [
  shape(
    "M0-12L13-16L14-9L23-8L19-1L25 5L18 9L20 17L10 17L6 24L0 20L-6 24L-10 17L-20 17L-18 9L-25 5L-19-1L-23-8L-14-9L-13-16z",
    "#3d3430",
    DARK_EDGE,
  ),
  oval(0, 6, 15, 9, "#e9e0d0"),
  shape("M0-24Q12-24 12-11Q12 1 5 7H-5Q-12 1-12-11Q-12-24 0-24z", "#d98b84", DARK_EDGE),
  ...both(oval(6, -11, 3.4, 3.2, "#ffffff"), oval(5.5, -10.6, 1.7, 2, DARK), shape("M1.5-12L11-17L11-14.5z", DARK)),
  shape("M0-8Q6-5 5 3Q4 10 0 16Q-4 10-5 3Q-6-5 0-8z", "#ffc93d", { stroke: DARK, "stroke-width": 1.2 }),
];

/** The face that the leopard and the tiger share, under their own markings. */
const cat = (fur: string, edge: SvgAttributes, ...markings: SvgNode[]): SvgNode[] => [
  ...both(oval(14, -15, 6.5, 6.5, fur, edge), oval(14.5, -15.5, 3, 3, "#e8b4ae")),
  oval(0, 2, 21, 19, fur, edge),
  ...both(...markings, oval(4.6, 11.5, 6, 5, "#ffffff"), oval(7.5, -2, 3.8, 3.8, "#ffffff")),
  ...eyes(7.5, -2),
  shape("M-3.6 5.5H3.6L0 10z", DARK),
  line("M0 9v3M-5 13.5Q-2 15 0 12Q2 15 5 13.5"),
];

const leopard = (): SvgNode[] =>
  cat(
    "#fdecb5",
    LIGHT_EDGE,
    ...[
      [3, -12],
      [9, -10],
      [15, -4],
      [16, 3],
      [14, 10],
      [0, -7],
    ].map(([x, y]) => oval(x!, y!, 1.7, 1.7, "#8a5a2e")),
  );

const tiger = (): SvgNode[] =>
  cat(
    "#c8560f",
    DARK_EDGE,
    shape("M0-16L8-14L0-12zM0-10L6-8.5L0-7zM20-5L12.5-1L21-1zM21 3L13 5L20 8zM18 11L12 10L15 15z", DARK),
  );

const goose = (): SvgNode[] => [
  shape(
    "M0-22C13-22 17-10 16 2C15 11 14 15 17 21Q0 25-17 21C-14 15-15 11-16 2C-17-10-13-22 0-22z",
    "#ffffff",
    LIGHT_EDGE,
  ),
  ...eyes(7.5, -7),
  shape("M0-5Q5-5 6 1Q12 9 7 13Q0 17-7 13Q-12 9-6 1Q-5-5 0-5z", "#f59a23", { stroke: DARK, "stroke-width": 1.2 }),
  ...both(oval(2.4, 2, 0.9, 1.4, DARK)),
  line("M-8 9Q0 14 8 9"),
];

const fox = (): SvgNode[] => [
  shape("M0-11L6-12L19-25L20-5L25 5L12 13L0 24L-12 13L-25 5L-20-5L-19-25L-6-12z", "#c2470f", DARK_EDGE),
  ...both(
    shape("M10-12L17-19.5L17.5-7z", DARK),
    shape("M0 21Q2 4 22.5 4.6L11 12.3L0 22.4z", "#ffffff"),
    oval(8, -1, 3.6, 3.4, "#ffd9a8"),
  ),
  ...eyes(8, -1),
  oval(0, 19.5, 3.8, 3.2, DARK),
];

const HEADS: Readonly<Record<Cast, Readonly<Record<Side, () => SvgNode[]>>>> = {
  wolf: { white: sheep, black: wolf },
  hare: { white: hound, black: hare },
  bear: { white: hunter, black: bear },
  vulture: { white: crow, black: vulture },
  tiger: { white: leopard, black: tiger },
  "hunted-hare": { white: hunter, black: hare },
  fox: { white: goose, black: fox },
};

export const animalInk = (cast: Cast, side: Side): SvgNode[] => HEADS[cast][side]();
