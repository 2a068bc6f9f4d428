// Writing a marks file. Every text is in double quotes, where YAML reads the escapes of JSON.
function yamlValue(value) {
  if (typeof value === "number") return value.toFixed(9).replace(/\.?0+$/, "");
  if (typeof value !== "string") return JSON.stringify(value);
  const whole = value.replace(/\p{Surrogate}/gu, "\ufffd");
  return JSON.stringify(whole).replace(ACTIVE, escaped).replace(/\ufeff/g, escaped);
}

function yamlLines(value) {
  const isList = Array.isArray(value);
  return Object.entries(value).flatMap(([key, item]) => {
    const isNested = item && typeof item === "object" && Object.keys(item).length;
    const lines = isNested ? yamlLines(item) : [yamlValue(item)];
    if (isList) return lines.map((line, n) => (n ? "  " : "- ") + line);
    const name = /^[a-z][\w-]*$/i.test(key) ? key : yamlValue(key);
    return isNested ? [`${name}:`, ...lines.map((line) => "  " + line)] : [`${name}: ${lines[0]}`];
  });
}

const asYaml = (value) => yamlLines(value).join("\n") + "\n";
