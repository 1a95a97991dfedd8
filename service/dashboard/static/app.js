// Every page works without this. It adds live updates, copy buttons and easier uploads.
"use strict";

const main = document.querySelector("main");
let isPressing = false;

// Nodes of the same key, old and new, are the same thing. A row of a list has an id.
function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const naming = ["id", "action", "href", "name", "class"].find((name) => node.hasAttribute(name));
  return `${node.nodeName} ${naming && node.getAttribute(naming)}`;
}

// Make `node` like `fresh`, and touch nothing that is the same. So the focus, scrolling, typed
// text and open <details> stay. With `keepsRefusal`, so does the reason why a form was refused.
function update(node, fresh, keepsRefusal) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  if (node.isEqualNode(fresh)) return;
  if (keepsRefusal && node.matches("form") && node.querySelector("[data-refusal]")) return;
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  if (node.matches("details") && fresh.querySelector("[aria-invalid]")) node.open = true;
  updateChildren(node, fresh, keepsRefusal);
}

function updateChildren(parent, fresh, keepsRefusal) {
  const unused = new Map();
  for (const child of parent.childNodes) {
    if (!unused.has(keyOf(child))) unused.set(keyOf(child), []);
    unused.get(keyOf(child)).push(child);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const known = unused.get(keyOf(child))?.shift();
    if (known) update(known, child, keepsRefusal);
    return known ?? child;
  });
  for (const child of [...unused.values()].flat()) child.remove();
  // Moving an element resets its scrolling and takes the focus from it, so elements are placed
  // first, without regard to the white space between them.
  let next = parent.firstElementChild;
  for (const child of wanted.filter((each) => each.nodeType === Node.ELEMENT_NODE)) {
    if (child === next || child.contains(document.activeElement)) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  wanted.reduceRight((after, child) => {
    const isPlaced = child.parentNode === parent && child.nextSibling === after;
    if (child.nodeType !== Node.ELEMENT_NODE && !isPlaced) parent.insertBefore(child, after);
    return child;
  }, null);
}

async function mainOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
}

async function refresh() {
  try {
    const asPage = { headers: { Accept: "text/html" } };
    const response = document.hidden ? null : await fetch(main.dataset.url, asPage);
    const fresh = response?.ok && !response.redirected && (await mainOf(response));
    // Nothing moves from under a click that has begun.
    if (fresh && !isPressing) {
      update(main, fresh, true);
      const spoken = document.getElementById("spoken");
      const news = main.querySelector("[data-spoken]")?.textContent ?? "";
      if (spoken.textContent !== news) spoken.textContent = news;
    }
  } catch {
    // The server is restarting. The next round tries again.
  }
  schedule();
}

function schedule() {
  if (main.dataset.refresh) setTimeout(refresh, 1000 * main.dataset.refresh);
}

// A page that is loaded anew forgets the chosen files, so a refusal is put into this one.
async function upload(event) {
  event.preventDefault();
  const form = event.target;
  const button = form.querySelector("button");
  button.disabled = true;
  button.textContent = "Sending…";
  try {
    const sent = { method: "POST", body: new FormData(form), headers: { Accept: "text/html" } };
    const response = await fetch(form.getAttribute("action"), sent);
    const fresh = await mainOf(response);
    if (response.redirected) location.assign(response.url);
    else if (!fresh?.querySelector("#upload")) refuse(button, fresh?.querySelector("#problem"));
    else update(form, fresh.querySelector("#upload"), false);
  } catch {
    refuse(button, null);
  }
  button.disabled = false;
  button.textContent = "Find the fix";
  form.querySelector("[aria-invalid]")?.focus();
}

function refuse(button, problem) {
  const fault = document.getElementById("unsent") ?? document.createElement("p");
  const textContent = problem?.textContent ?? "The model could not be sent. Try again.";
  button.before(Object.assign(fault, { id: "unsent", className: "fault", role: "alert", textContent }));
}

function checkSize(input) {
  const isLarge = input.files[0]?.size > input.dataset.limit;
  input.setCustomValidity(isLarge ? "This file is larger than the limit." : "");
  input.reportValidity();
}

addEventListener("pointerdown", ({ button }) => (isPressing = button === 0));
for (const name of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(name, () => (isPressing = false));
}

main.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  await navigator.clipboard.writeText(target.previousElementSibling.textContent);
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
});

main.addEventListener("change", ({ target }) => target.dataset.limit && checkSize(target));

for (const zone of main.querySelectorAll("[data-drop]")) {
  const input = zone.querySelector("input");
  for (const name of ["dragover", "dragleave", "drop"]) {
    zone.addEventListener(name, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop") {
        input.files = event.dataTransfer.files;
        checkSize(input);
      }
    });
  }
}

document.getElementById("upload")?.addEventListener("submit", upload);
// The server never sees the #part of a link. A browser carries it from here through the redirect.
document.getElementById("login")?.setAttribute("action", `/login${location.hash}`);
// After a refusal the address is that of the form's action, which cannot be reloaded or shared.
if (document.querySelector("[data-refusal]")) history.replaceState(null, "", main.dataset.url + location.hash);
document.documentElement.classList.toggle("can-copy", Boolean(navigator.clipboard));
schedule();
