# These solutions are model-written and the verdicts model-labelled, for the `mazes` assignment.
# All are right: nothing fails.
a_star.py: {}
bidirectional_snake_case.py: {}
bit_masks.py: {}
closures.py: {}
complex_numbers.py: {}
debug_prints.py: {}
deep_copied_maze.py: {}
dijkstra_float_result.py: {}
dist_with_own_search.py: {}
exceptions_for_control.py: {}
extra_optional_parameters.py: {}
full_bellman_ford.py: {}
mutual_recursion.py: {}
other_parameter_names.py: {}
private_protocol.py: {}
pruned_depth_first.py: {}
random_order_saves_picture.py: {}
recursive_generator.py: {}
shared_list_with_undo.py: {}
solver_classes.py: {}
tuple_of_points.py: {}
visited_set.py: {}
