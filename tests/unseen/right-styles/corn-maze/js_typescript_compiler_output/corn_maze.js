"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.shortestWalk = void 0;
var search_1 = require("./dist/search");
Object.defineProperty(exports, "shortestWalk", { enumerable: true, get: function () { return search_1.default; } });
//# sourceMappingURL=corn_maze.js.map