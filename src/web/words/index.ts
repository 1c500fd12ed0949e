export { Glossed, glossed, HardWords } from "./glossed.tsx";
