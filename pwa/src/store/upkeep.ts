// What the store needs only now and then, and so loads on demand.
export { reviewed } from "./reviewCounts";
export { putOrSetAside, sorted } from "./sorting";
