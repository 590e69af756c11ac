import type { VNode } from "preact";

/** Each has one meaning: see docs/contributors/page.md. A button that fits none goes without. */
const PATHS = {
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 000 11h4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 14",
  rotate: "M4 11h9v9H4zM11 4c5 0 8 3 8 9M16 10l3 3 3-3",
  play: "M7 4l13 8-13 8z",
  show: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
  hide: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M4 20L20 4",
  share: "M14 5l7 7-7 7v-4c-5 0-8 1-11 4 1-6 4-10 11-10z",
  marks: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9l6 6M15 9l-6 6",
  ship: "M3 15h18l-3 5H6zM11 15V3l7 9h-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 8h.1",
  warn: "M12 4l9 16H3zM12 10v4M12 17h.1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  odds: "M19 5L5 19M7 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M17 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  bookmark: "M7 4h10v16l-5-4-5 4z",
  paw: "M12 12c-3 0-6 3.5-6 6 0 3 4 1.5 6 1.5s6 1.5 6-1.5c0-2.5-3-6-6-6zM4.5 10v2M9 4.5v3M15 4.5v3M19.5 10v2",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2zM12 7v13",
  easel: "M3 4h18v12H3zM9 16l-2 5M15 16l2 5M7 8h7M7 12h4",
  compasses: "M12 3a2 2 0 100 4 2 2 0 000-4M11 7L5 21M13 7l6 14M5 13c4 3.5 10 3.5 14 0",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-6.5 14-6.5 14 0M16 5.3a3.5 3.5 0 010 6.4M18.5 15.5c2 .7 3.5 2.2 3.5 4.5",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  stop: "M6 6h12v12H6z",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  flag: "M5 21V4M5 5h13l-3 4 3 4H5",
  target: "M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6",
  shuffle: "M5 4h14a1 1 0 011 1v14a1 1 0 01-1 1H5a1 1 0 01-1-1V5a1 1 0 011-1M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v2M14 20h2M20 20h.1",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  zoomIn: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5",
  menu: "M4 6h16M4 12h16M4 18h16",
  clock: "M12 4a8 8 0 100 16 8 8 0 000-16M12 8v4l3 2",
  grid: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2.5-5 .3 1.5 1 2.3 2 2.5C10 9 10.5 6 12 3z",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
