import { startPython } from "./boot/python.js";
import { polygonClass } from "./tutorial.js";

const [canvas] = document.getElementsByTagName("canvas");
const [output] = document.getElementsByTagName("output");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const python = await startPython().catch((error) => {
  output.value = error.message;
  throw error;
});
const Polygon = polygonClass(python.pyimport("app").tutorial);

// biome-ignore format: a polygon reads best on one line
const triangle = new Polygon([{ x: 130, y: 110 }, { x: 200, y: 230 }, { x: 60, y: 210 }]);
// biome-ignore format: as above
const pentagon = new Polygon([{ x: 380, y: 90 }, { x: 480, y: 150 }, { x: 450, y: 260 }, { x: 330, y: 270 }, { x: 290, y: 160 }]);

/** @type {(dx: number, dy: number) => void} */
function move(dx, dy) {
  triangle.offset(dx, dy);
  const hit = triangle.testWith(pentagon);
  context.clearRect(0, 0, canvas.width, canvas.height);
  pentagon.render(context, "chocolate");
  triangle.render(context, hit ? "crimson" : "royalblue");
  output.value = String(hit);
}

canvas.addEventListener("pointermove", ({ offsetX, offsetY }) => {
  const [tip, scale] = [triangle.vertices[0], canvas.width / canvas.clientWidth];
  move(offsetX * scale - tip.x, offsetY * scale - tip.y - 60);
});
canvas.addEventListener("keydown", ({ key }) =>
  move({ ArrowLeft: -10, ArrowRight: 10 }[key] ?? 0, { ArrowUp: -10, ArrowDown: 10 }[key] ?? 0),
);
move(0, 0);
