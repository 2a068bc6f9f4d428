WITH RECURSIVE walk(id, n, ch) AS (
  SELECT id, 0, ch FROM sq WHERE ch = 'S'
  UNION
  SELECT sq.id, n + 1, sq.ch FROM walk JOIN sq
    ON sq.id IN (walk.id + 1, walk.id - 1, walk.id + 100, walk.id - 100)
  WHERE n < (SELECT count(*) FROM sq)
  ORDER BY 2
)
SELECT coalesce((SELECT n FROM walk WHERE ch = 'E' LIMIT 1), -1);
