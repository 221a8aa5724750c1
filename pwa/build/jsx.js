// What JSX compiles to. These calls are smaller than those of the automatic runtime.
export { createElement, Fragment } from "preact";
