export function UnsavedDot() {
	return <span className="unsaved-dot" role="img" aria-label="unsaved" />;
}
