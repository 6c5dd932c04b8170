import { FolderX } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { EmptyState } from "../controls/empty-state.tsx";
import { openFolder } from "./client.ts";

export function Trouble({ title, reason }: { title: string; reason: string }) {
	const back = <Button onClick={() => openFolder()}>Go to the welcome page</Button>;
	return (
		<main className="welcome-waiting">
			<EmptyState icon={FolderX} title={title} action={back}>
				{reason}
			</EmptyState>
		</main>
	);
}
