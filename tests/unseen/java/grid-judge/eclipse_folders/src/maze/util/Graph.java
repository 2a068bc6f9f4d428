package maze.util;

import java.util.*;

public class Graph<T> {
	private final Map<T, List<T>> edges = new HashMap<>();

	public void join(T a, T b) {
		edges.computeIfAbsent(a, k -> new ArrayList<>()).add(b);
		edges.computeIfAbsent(b, k -> new ArrayList<>()).add(a);
	}

	public Optional<Integer> distance(T from, T to) {
		Map<T, Integer> dist = new HashMap<>(Map.of(from, 0));
		Queue<T> q = new ArrayDeque<>(List.of(from));
		while (!q.isEmpty()) {
			T x = q.remove();
			for (T y : edges.getOrDefault(x, List.of()))
				if (dist.putIfAbsent(y, dist.get(x) + 1) == null) q.add(y);
		}
		return Optional.ofNullable(dist.get(to));
	}
}
