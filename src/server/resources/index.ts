export { createHandouts } from "./handouts.ts";
export { resourceRoutes } from "./routes.ts";
