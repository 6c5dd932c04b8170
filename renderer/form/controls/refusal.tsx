/** Why what is being typed has not been taken. It floats, so that the rows stay where they are. */
export function Refusal({ message }: { message: string | undefined }) {
	if (message === undefined) return null;
	return (
		<span className="tooltip typing-refusal" role="alert">
			{message}
		</span>
	);
}
