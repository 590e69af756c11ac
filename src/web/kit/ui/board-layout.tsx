import { type ComponentChildren, toChildArray, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./board-layout.css";

export interface BoardLayoutProps {
  /** In cells. It gives the board's proportions, and keeps a small board from growing huge. */
  readonly size: { readonly width: number; readonly height: number };
  /** A `StatusBar`. */
  readonly status?: ComponentChildren;
  /** It must fit itself into `100cqw` by `100cqh`. */
  readonly board: ComponentChildren;
  /** What is read with the board, such as its fleet. */
  readonly under?: ComponentChildren;
  /** The main buttons. */
  readonly actions?: ComponentChildren;
  /** Words about the board. What does not fit scrolls by itself, so that it never covers or moves the rest. */
  readonly answer?: ComponentChildren;
  /** How much of a phone's height the board leaves to the answer. A story is read before its actions. */
  readonly expects?: "line" | "text" | "story" | "card";
  /** The way on, once the board is done with. It takes its room from the answer. */
  readonly next?: ComponentChildren;
  readonly class?: string;
  /** All the rest, which the page scrolls to. */
  readonly children?: ComponentChildren;
}

/** The frame of every screen with a board. All but `children` fits the window, and the board takes what is left. */
export function BoardLayout(props: BoardLayoutProps): VNode {
  const { size, status, board, under, actions, answer, next, expects = "line", children } = props;
  const root = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const measure = (): void => {
    if (!root.current) return;
    root.current.style.setProperty("--above", `${heightAbove(root.current)}px`);
    markOverflow(scroller.current!);
  };
  useLayoutEffect(() => {
    measure();
    // Measuring may resize what is observed, which an observer's own callback must not do.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const box of [document.body, scroller.current!, scroller.current!.firstElementChild!]) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  const shape = (size.width + LABELS) / (size.height + LABELS);
  return (
    <div
      ref={root}
      class={`board-layout ${props.class ?? ""}`}
      data-expects={expects}
      style={{ "--board-shape": shape, "--board-rows": size.height + LABELS }}
    >
      <div class="board-screenful">
        <div class="board-steady">
          {status}
          <div class="board-column">
            <div class="board-box">{board}</div>
            {under}
          </div>
          {toChildArray(actions).length > 0 && <div class="board-actions no-print">{actions}</div>}
        </div>
        <div ref={scroller} class="board-answer" onScroll={() => markOverflow(scroller.current!)}>
          <div class="stack">{answer}</div>
        </div>
        {next && <div class="board-next no-print">{next}</div>}
      </div>
      <div class="board-rest stack">{children}</div>
    </div>
  );
}

/** The letters and numbers round a board, in cells. */
const LABELS = 0.6;

/** A layout that starts further down, as under an invitation, is scrolled to, and then has the whole window. */
const LOWEST_START = 0.45;

function heightAbove(layout: HTMLElement): number {
  const dialog = layout.closest("dialog");
  const origin = dialog ? dialog.getBoundingClientRect().top - dialog.scrollTop : -scrollY;
  const above = Math.round(layout.getBoundingClientRect().top - origin);
  return above > LOWEST_START * innerHeight ? 0 : above;
}

/** Words that scroll fade at the edge where there are more, and the keyboard can reach them. */
function markOverflow(box: HTMLElement): void {
  const hidden = box.scrollHeight - box.clientHeight;
  box.toggleAttribute("data-more-above", box.scrollTop > 4);
  box.toggleAttribute("data-more-below", hidden - box.scrollTop > 4);
  if (hidden > 0) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

interface StatusBarProps {
  readonly tone?: "mine" | "over" | "ready" | "doubtful" | "wrong";
  readonly picture?: ComponentChildren;
  readonly buttons?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A few lines that say how things stand on the board. */
export function StatusBar({ tone, picture, buttons, children, ...props }: StatusBarProps): VNode {
  return (
    <div class={`status-bar ${props.class ?? ""} ${tone ?? ""}`}>
      {picture}
      <div class="status-words">{children}</div>
      {buttons}
    </div>
  );
}
