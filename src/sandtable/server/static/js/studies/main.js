/** The page of balance studies. Only the host's own computer is given the form. */

import { offerForm } from "./form.js";
import { watchStudies } from "./list.js";

const form = document.querySelector("form");
const refresh = watchStudies(form !== null);
if (form) offerForm(form, refresh);
