export * from "./check.ts";
export * from "./make.ts";
export * from "./worksheet.ts";
