// Searching without regard to letter case, accents or the order of the words.
const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const folded = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}|[øłđıßæœ]/gu, (sign) => PLAIN[sign] ?? "");

function searchFor(typed) {
  const words = folded(typed).split(/[\s,`]+/).filter(Boolean);
  return (text) => words.every((word) => text.includes(word));
}
