exports.config = require('../settings');
exports.shortestWalk = maze => require('./search')(maze);
