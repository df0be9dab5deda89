import { styleAdopter } from "../shell/dom.ts";
import editorCss from "../shell/editor/editor.css";
import css from "./listing.css";

export const adoptStyles = styleAdopter(css + editorCss);
