import type { Result } from "../core/result.ts";
import type { Shipment } from "./shipment.ts";

/** Texts by file name. */
export type ExportFiles = ReadonlyMap<string, string>;

/** A target. The same shipment always gives the same texts. */
export type Exporter = (shipment: Shipment) => Result<ExportFiles> | Promise<Result<ExportFiles>>;
