// Apart from the rest of host/, since the sandboxed preload that imports it has no Node.
export * from "../core/service/bridge.ts";
