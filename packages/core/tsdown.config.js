import { libraryConfig } from "../../scripts/library.js";

export default libraryConfig(import.meta.dirname);
