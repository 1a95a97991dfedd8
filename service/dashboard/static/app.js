// Every page works without this. It adds live updates, copy buttons and dropping a file.
"use strict";

const main = document.querySelector("main");
let served = main.innerHTML;

function showCopyButtons() {
  for (const button of main.querySelectorAll("[data-copy]")) button.hidden = !navigator.clipboard;
}

function replaceContent(fresh) {
  const open = [...main.querySelectorAll("details[open][id]")].map((each) => each.id);
  const focusable = () => [...main.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = main.contains(document.activeElement) && document.activeElement.outerHTML;
  served = fresh.innerHTML;
  main.replaceChildren(...fresh.childNodes);
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  showCopyButtons();
  focusable().find((each) => each.outerHTML === focused)?.focus({ preventScroll: true });
  document.getElementById("spoken").textContent = main.querySelector("[data-spoken]")?.textContent ?? "";
}

async function refresh() {
  const isBusy = () =>
    main.querySelector("details.reason[open], input:focus") || !getSelection().isCollapsed;
  try {
    const response = document.hidden || isBusy() ? null : await fetch(location.href);
    if (response?.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.querySelector("main");
      if (!isBusy()) {
        main.dataset.refresh = fresh.dataset.refresh;
        if (fresh.innerHTML !== served) replaceContent(fresh);
      }
    }
  } catch {
    // The server is restarting. The next round tries again.
  }
  schedule();
}

function schedule() {
  if (main.dataset.refresh) setTimeout(refresh, 1000 * main.dataset.refresh);
}

main.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  await navigator.clipboard.writeText(target.previousElementSibling.textContent);
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
});

for (const zone of main.querySelectorAll("[data-drop]")) {
  const input = zone.querySelector("input");
  const checkSize = () => {
    const isLarge = input.files[0]?.size > input.dataset.limit;
    input.setCustomValidity(isLarge ? "This file is larger than the limit." : "");
    input.reportValidity();
  };
  input.addEventListener("change", checkSize);
  for (const name of ["dragover", "dragleave", "drop"]) {
    zone.addEventListener(name, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop") {
        input.files = event.dataTransfer.files;
        checkSize();
      }
    });
  }
}

showCopyButtons();
schedule();
