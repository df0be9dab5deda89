// The tag in JSX. React keeps its own list of tags, apart from the DOM's.

interface JsxTags<Html, Ref> {
  "collision-listing": {
    id: string;
    /** The id of the figure that Run brings into view. */
    for?: string;
  } & Html &
    Ref;
}

// @ts-ignore: a project may have React without its types.
declare module "react" {
  // These merge with React's own, and stand in for them where there is no React.
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  namespace JSX {
    interface IntrinsicElements extends JsxTags<
      HTMLAttributes<HTMLElement>,
      RefAttributes<HTMLElementTagNameMap["collision-listing"]>
    > {}
  }
}

export {};
