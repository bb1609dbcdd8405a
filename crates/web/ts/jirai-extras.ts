// Not an entry of the package: jirai.js imports it when one of its calls is first asked for.

export * from "./mines/jirai-extras.js";
