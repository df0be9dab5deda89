// React keeps its own list of tags, apart from the DOM's.
import "react";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "collision-widget": { demo: string; [attribute: string]: unknown };
    }
  }
}
