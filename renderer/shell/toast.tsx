import { CircleCheck, X } from "lucide-react";
import { useEffect } from "react";
import { Button, IconButton } from "../controls/button.tsx";
import { SeverityIcon } from "../controls/severity-icon.tsx";
import { notify, useNotices } from "../state/notices.ts";

const FADES_AFTER_MILLISECONDS = 8000;

export function Toast() {
	const notice = useNotices((notices) => notices.notice);
	useEffect(() => {
		if (notice?.tone !== "done") return;
		const timer = setTimeout(dismiss, FADES_AFTER_MILLISECONDS);
		return () => clearTimeout(timer);
	}, [notice]);
	if (!notice) return null;
	const { tone, title, detail, action } = notice;
	return (
		<div className="toast" role="alert">
			{tone === "done" ? (
				<CircleCheck className="all-well" aria-hidden />
			) : (
				<SeverityIcon severity="error" />
			)}
			<div>
				<strong>{title}</strong>
				{detail && <p className="muted">{detail}</p>}
				{action && (
					<Button
						onClick={() => {
							dismiss();
							action.run();
						}}
					>
						{action.label}
					</Button>
				)}
			</div>
			<IconButton icon={X} label="Dismiss" onClick={dismiss} />
		</div>
	);
}

function dismiss(): void {
	notify(undefined);
}
