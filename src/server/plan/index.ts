export { planRoutes } from "./routes.ts";
export { createPlanner } from "./service.ts";
