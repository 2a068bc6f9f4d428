// these were <script> tags on my page
const vm = require('vm'), fs = require('fs'), path = require('path');
const dir = path.join(path.dirname(__filename), 'scripts');
for (const f of fs.readdirSync(dir).sort()) vm.runInThisContext(fs.readFileSync(path.join(dir, f), 'utf8'), f);
module.exports = { shortestWalk };
