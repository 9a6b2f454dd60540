// The first total over time. Clicking or dragging in it goes to that moment.
import { fitted } from "./dom.js";

const INSET = 5;

export class Plot {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Float64Array[]} curves One value for each frame that can be shown.
   * @param {(at: number) => void} choose
   */
  constructor(canvas, curves, choose) {
    this.canvas = canvas;
    this.curves = curves;
    this.last = Math.max(1, curves[0].length - 1);
    this.least = Math.min(...curves.map((curve) => curve.reduce((a, b) => Math.min(a, b))));
    this.most = Math.max(...curves.map((curve) => curve.reduce((a, b) => Math.max(a, b))));
    /** @param {MouseEvent} event */
    const pick = (event) =>
      choose(Math.round(((event.offsetX - INSET) / (canvas.clientWidth - 2 * INSET)) * this.last));
    canvas.onclick = pick;
    // The panel would take the focus, and with it the keys that play the film.
    canvas.onmousedown = (event) => event.preventDefault();
    // A finger that moves is scrolling.
    canvas.onpointermove = (event) => event.buttons && event.pointerType === "mouse" && pick(event);
  }

  /** @param {number} current */
  draw(current) {
    const { context, width, height } = fitted(this.canvas);
    const style = getComputedStyle(this.canvas);
    const [accent, wrong, faint] = ["--accent", "--wrong", "--faint"].map((name) => style.getPropertyValue(name));
    /** @param {number} at */
    const x = (at) => INSET + (at / this.last) * (width - 2 * INSET);
    /** @param {number} value */
    const y = (value) => height - INSET - ((value - this.least) / (this.most - this.least || 1)) * (height - 2 * INSET);

    context.fillStyle = faint;
    context.fillRect(x(current) - 0.5, 0, 1, height);
    this.curves.forEach((curve, nth) => {
      const colour = nth ? wrong : accent;
      Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 2, lineJoin: "round" });
      context.setLineDash(nth ? [5, 4] : []);
      context.beginPath();
      const points = Math.min(curve.length, Math.ceil(width));
      for (let point = 0; point < points; point++) {
        const at = Math.round((point * (curve.length - 1)) / Math.max(1, points - 1));
        context.lineTo(x(at), y(curve[at]));
      }
      context.stroke();
      context.beginPath();
      context.arc(x(current), y(curve[current]), 4, 0, 2 * Math.PI);
      context.fill();
    });
  }
}
