export { SCENES } from "./scenes.ts";
export { SCENE_SIZE, type Point, type Stage } from "./script.ts";
export { ScenePicture } from "./picture.tsx";
