// Pans and zooms a drawing. The element scrolls natively, so wheels, fingers and scroll bars all pan.

const SCALES = { least: 0.05, legible: 0.55, comfortable: 0.8, most: 3 };
const DRAG_PIXELS = 4;

export interface Point {
  x: number;
  y: number;
}

export class Viewport {
  #picture: { svg: SVGElement; width: number; height: number } | undefined;
  #scale = 1;

  constructor(readonly dom: HTMLElement) {
    dom.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    dom.addEventListener(
      "pointerdown",
      (event) => event.pointerType === "mouse" && event.button === 0 && this.#drag(event),
    );
    let spread = 0;
    const pinch = (event: TouchEvent): void => {
      const [a, b] = [event.touches[0], event.touches[1]];
      if (!a || !b) return;
      const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      if (event.type === "touchmove")
        this.zoom(now / spread, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
      spread = now;
      if (event.cancelable) event.preventDefault();
    };
    dom.addEventListener("touchstart", pinch, { passive: false });
    dom.addEventListener("touchmove", pinch, { passive: false });
  }

  /** Unless it `keepsScale`, it is as wide as the pane, if it is still legible then. */
  show(svg: SVGElement, width: number, height: number, keepsScale: boolean): void {
    this.#picture = { svg, width, height };
    this.dom.replaceChildren(svg);
    const fitted = Math.min(1, this.dom.clientWidth / width);
    this.#resize(keepsScale ? this.#scale : fitted < SCALES.legible ? SCALES.comfortable : fitted);
    if (!keepsScale) this.dom.scrollTo((this.dom.scrollWidth - this.dom.clientWidth) / 2, 0);
  }

  #resize(scale: number): void {
    this.#scale = Math.max(SCALES.least, Math.min(SCALES.most, scale));
    const { svg, width = 0, height = 0 } = this.#picture ?? {};
    svg?.setAttribute("width", String(Math.floor(width * this.#scale)));
    svg?.setAttribute("height", String(Math.floor(height * this.#scale)));
  }

  onScreen({ x, y }: Point): Point {
    const { left = 0, top = 0 } = this.#picture?.svg.getBoundingClientRect() ?? {};
    return { x: left + x * this.#scale, y: top + y * this.#scale };
  }

  #middle(): Point {
    const { left, top, width, height } = this.dom.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** Scrolls a point of the drawing to a point of the screen. */
  place(point: Point, target = this.#middle()): void {
    const now = this.onScreen(point);
    this.dom.scrollBy(now.x - target.x, now.y - target.y);
  }

  reveal(point: Point): void {
    const [now, middle] = [this.onScreen(point), this.#middle()];
    const isFar = (offset: number, size: number): boolean => Math.abs(offset) > 0.4 * size;
    if (isFar(now.x - middle.x, this.dom.clientWidth) || isFar(now.y - middle.y, this.dom.clientHeight))
      this.place(point);
  }

  zoom(factor: number, around = this.#middle()): void {
    const origin = this.onScreen({ x: 0, y: 0 });
    const point = { x: (around.x - origin.x) / this.#scale, y: (around.y - origin.y) / this.#scale };
    this.#resize(this.#scale * factor);
    this.place(point, around);
  }

  fit(): void {
    const { width = 1, height = 1 } = this.#picture ?? {};
    this.#resize(Math.min(1, this.dom.clientWidth / width, this.dom.clientHeight / height));
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
  }

  #drag(start: PointerEvent): void {
    if (start.target === this.dom && (start.offsetX > this.dom.clientWidth || start.offsetY > this.dom.clientHeight))
      return;
    const { scrollLeft, scrollTop } = this.dom;
    const move = ({ x, y, buttons }: PointerEvent): void => {
      if (buttons === 0) this.dom.onpointermove = null;
      else if (this.dom.hasPointerCapture(start.pointerId) || Math.hypot(x - start.x, y - start.y) > DRAG_PIXELS) {
        // That also keeps the click that ends the drag from reaching a node.
        this.dom.setPointerCapture(start.pointerId);
        this.dom.scrollTo(scrollLeft + start.x - x, scrollTop + start.y - y);
      }
    };
    this.dom.onpointermove = move;
  }
}
