// The dialog that asks for a file's name.

import { bar, button, byId, html, patch, refill, withCode } from "../dom.js";
import { say } from "../words.js";

/**
 * The dialog stays open, and says what is wrong, until `use` takes a name.
 * @param {{heading: string, action: string, suggestion: string}} words
 * @param {(name: string) => Promise<string | null>} use gives what is wrong with the name, if anything
 */
export function askName({ heading, action, suggestion }, use) {
  const dialog = byId("naming", HTMLDialogElement);
  const name = html("input", {
    id: "new-name",
    value: suggestion,
    autocomplete: "off",
    spellcheck: "false",
    "aria-labelledby": "naming-heading",
    "aria-describedby": "naming-problem",
  });
  const problem = html("p", { id: "naming-problem", role: "alert" });
  const confirm = html("button", { id: "naming-confirm", class: "primary" }, action);

  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = name.value.trim();
    confirm.disabled = true;
    // Windows allows none of these signs, and a board should be able to go there.
    const fault = /^[^\\:*?"<>|]+$/.test(typed) ? await use(typed) : say("page-name-unfit");
    confirm.disabled = false;
    if (fault === null) return dialog.close();
    patch(problem, withCode(fault));
    name.focus();
  };
  const cancel = button("naming-cancel", say("page-cancel"), () => dialog.close());
  refill(
    dialog,
    html(
      "form",
      { submit },
      html("h2", { id: "naming-heading" }, heading),
      html("div", { class: "file-name" }, name, ".board"),
      problem,
      bar(cancel, confirm),
    ),
  );
  dialog.showModal();
  name.select();
}
