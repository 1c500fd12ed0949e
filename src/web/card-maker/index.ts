export { MakeCardButton } from "./make-card-button.tsx";
