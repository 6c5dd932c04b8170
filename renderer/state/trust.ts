import { create } from "zustand";
import { storeTrust } from "../service/client.ts";
import { notify } from "./notices.ts";

/** Whether the designer has let the app run this project's scripts. */
export const useTrust = create<{ readonly trusted: boolean }>(() => ({ trusted: false }));

/** It holds at once, whether or not the host can remember it. */
export async function setTrusted(trusted: boolean): Promise<void> {
	useTrust.setState({ trusted });
	const stored = await storeTrust(trusted);
	if (stored.ok) return;
	const title = trusted
		? "The scripts are trusted only until this window closes"
		: "The scripts have stopped, but will be trusted again next time";
	notify({ tone: "error", title, detail: stored.message });
}
