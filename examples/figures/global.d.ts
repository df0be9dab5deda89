// What the classic script puts on `window`, so that an editor checks and completes the definitions.

declare const CollisionWidgets: typeof import("../../www/pkg/collision-widgets.mjs");
declare const CollisionListing: typeof import("../../www/pkg/collision-listing.mjs");
