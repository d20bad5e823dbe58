// Prints the part of GitHub's OpenAPI description that the gate could use. The whole is slow to load.
// Usage: node openapi-subset.cjs DESCRIPTION
const { readFileSync } = require("node:fs");

const prefixes = ["/repos/{owner}/{repo}", "/orgs/{org}/repos", "/orgs/{org}/rulesets", "/orgs/{org}/teams", "/apps"];
const wanted = (path) => path === "/user" || prefixes.some((prefix) => path.startsWith(prefix));

const whole = JSON.parse(readFileSync(process.argv[2], "utf8"));
const paths = Object.fromEntries(Object.entries(whole.paths).filter(([path]) => wanted(path)));

// A Set's loop also visits what is added on the way, so this ends with every component that the paths reach.
const referencesIn = (value) => JSON.stringify(value).match(/(?<="#\/components\/)[^"]+/g) ?? [];
const references = new Set(referencesIn(paths));
const components = {};
for (const reference of references) {
  const [kind, name] = reference.split("/");
  components[kind] = { ...components[kind], [name]: whole.components[kind][name] };
  referencesIn(components[kind][name]).forEach((next) => references.add(next));
}

console.log(JSON.stringify({ openapi: whole.openapi, info: whole.info, paths, components }));
