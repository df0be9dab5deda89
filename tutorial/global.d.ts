// What the library's scripts put on `window`, before a chapter's figures are defined.

declare const CollisionWidgets: typeof import("../www/pkg/collision-widgets.mjs");
declare const CollisionListing: typeof import("../www/pkg/collision-listing.mjs");

/** The ids of the chapter's listings, which the build writes in. */
declare const LISTINGS: string[];
