"use strict";
const choices = document.querySelectorAll(".choices button");
for (const choice of choices) {
  choice.addEventListener("click", () => {
    for (const other of choices) other.setAttribute("aria-pressed", other === choice);
    document.getElementById("name").textContent = choice.textContent;
    document.getElementById("how").textContent = choice.dataset.how;
    players[0].load(JSON.parse(choice.dataset.script));
    players[0].play();
    players[0].svg.scrollIntoView({ block: "nearest" });
  });
}
