const { default: search } = await import('#search');
const shortestWalk = maze => search(maze);
export default shortestWalk;
