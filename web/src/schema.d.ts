export * from "../../client/schema.js";
