export { useToday } from "./api.ts";
export { HistoryCharts } from "./history-charts.tsx";
export { Readiness } from "./readiness.tsx";
export { TodayCard } from "./today-card.tsx";
