/** The Print button of the desk's papers. */

import { byId } from "../dom.js";

byId("print").onclick = () => print();
