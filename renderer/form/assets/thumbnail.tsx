import { File, FileQuestion, Image, ImageOff } from "lucide-react";
import { useState } from "react";
import { hasAsset } from "../../../core/assets/find-asset.ts";
import { pictureTypeOf } from "../../../core/assets/pictures.ts";
import { ROUTES } from "../../../core/service/messages.ts";
import { useAssetListing, useAssets } from "../../state/assets.ts";
import "./assets.css";

interface ThumbnailProps {
	/** The `x-asset` folder. Without one, `file` is from the project's own folder. */
	readonly folder: string | undefined;
	readonly file: string;
	/** The side of its square, in pixels. */
	readonly size?: number;
}

/** A file's picture, or an icon that says why there is none. It stands beside the file's name. */
export function Thumbnail({ folder, file, size = 20 }: ThumbnailProps) {
	const listing = useAssetListing(folder);
	const revision = useAssets((assets) => assets.revision);
	const [failed, setFailed] = useState<string>();
	const [isTiny, setTiny] = useState(false);
	const path = folder === undefined ? file : `${folder}/${file}`;
	const source = `${ROUTES.picture}?${new URLSearchParams({ path, revision: String(revision) })}`;

	function stopgap() {
		if (listing && !hasAsset(listing, file)) return FileQuestion;
		if (!pictureTypeOf(file)) return File;
		if (folder !== undefined && !listing?.isInProject) return Image;
		return failed === source ? ImageOff : undefined;
	}

	const Icon = stopgap();
	return (
		<span className="thumbnail" style={{ width: size, height: size }}>
			{Icon ? (
				<Icon aria-hidden />
			) : (
				<img
					src={source}
					alt=""
					loading="lazy"
					draggable={false}
					data-pixel-art={isTiny || undefined}
					onLoad={({ currentTarget }) => setTiny(currentTarget.naturalWidth <= size)}
					onError={() => setFailed(source)}
				/>
			)}
		</span>
	);
}
