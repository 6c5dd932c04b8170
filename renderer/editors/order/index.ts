import type { VisualEditor } from "../visual-editor.ts";
import { OrderEditor } from "./order-editor.tsx";

export const editor: VisualEditor = { name: "order", Editor: OrderEditor };
