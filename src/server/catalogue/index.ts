export { castingFor, lessonOf, skillById, stepById } from "./lookup.ts";
export { catalogueRoutes } from "./routes.ts";
