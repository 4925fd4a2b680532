// Saving a tournament's results. A plain link could not carry the administrator's token.

import { root } from "../address.js";
import { notify } from "../model.js";
import { NO_ANSWER } from "../net/http.js";
import { language } from "../strings/language.js";
import { desk } from "./desk.js";
import { whyRefused } from "./requests.js";

/** Safari reads the file only once its own question is answered. */
const KEPT_MS = 60000;

/** @param {string} code */
export async function downloadResults(code) {
  const address = `${root}api/admin/tournaments/${code}/results.csv?lang=${language()}`;
  try {
    const response = await fetch(address, { headers: { Authorization: `Bearer ${desk.token}` } });
    if (response.ok) save(await response.blob(), `tournament-${code}.csv`);
    else notify(whyRefused({ ...(await response.json()), status: response.status }));
  } catch {
    notify(whyRefused(NO_ANSWER));
  }
}

/** @param {Blob} content @param {string} name */
function save(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
