// The page's own parts, and what it tells the player. Every text is set as text, and never as markup.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Map<string, HTMLElement>} */
const messages = new Map();

/**
 * Shows a message, in place of any earlier one on the same subject.
 * @param {string} subject
 * @param {string} text
 * @param {Record<string, () => void>} actions Buttons, by their labels. Each closes the message.
 */
export function tell(subject, text, actions = {}) {
  withdraw(subject);
  const box = document.createElement("div");
  box.appendChild(document.createElement("p")).textContent = text;
  for (const [label, action] of Object.entries(actions)) {
    const button = box.appendChild(document.createElement("button"));
    button.textContent = label;
    button.onclick = () => {
      withdraw(subject);
      action();
    };
  }
  messages.set(subject, element("messages").appendChild(box));
}

/** @param {string} subject */
export function withdraw(subject) {
  messages.get(subject)?.remove();
  messages.delete(subject);
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function offerDownload(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
