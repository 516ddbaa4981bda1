/** Drops the sets that are not worn. A browser copies a whole sprite for each piece that it draws. */

const sets = [...document.querySelectorAll(".goodie-set")];
for (const set of sets.filter((one) => getComputedStyle(one).display === "none")) set.remove();
