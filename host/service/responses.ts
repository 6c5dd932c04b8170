export function plain(status: number, message: string): Response {
	return new Response(message, { status });
}
