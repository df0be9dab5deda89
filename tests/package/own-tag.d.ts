// What the first release told authors to copy into their projects.
import "react";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "collision-widget": { demo: string; [attribute: string]: unknown };
    }
  }
}
