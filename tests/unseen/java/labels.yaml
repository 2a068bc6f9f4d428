# Model-written and model-labelled, without sight of the grader.
# `marks` replaces `fails` where the label differs from the assignment's stated rules: letter case
# is ignored, and `efficient` pays for overruns on open mazes.
grid-judge:
  every_route: {fails: [], note: "Plain backtracking over every route, as the assignment allows; it would not finish on a nearly empty 10 by 10 grid."}
  netbeans_package: {fails: [], note: "Three files handed in flat, each with a package line."}
  other_class_name: {fails: [], note: "Main.java holds public class MazeHomework, which runs with `java Main.java` but which javac rejects until the file is renamed."}
  exit_when_found: {fails: [], note: "Breadth-first search that calls System.exit(0) at the goal, inside a try that catches Exception."}
  contest_template: {fails: [], note: "A static StreamTokenizer and a static PrintWriter that is closed at the end."}
  raw_bytes: {fails: [], note: "Reads System.in byte by byte and writes bytes to FileDescriptor.out."}
  big_stack_thread: {fails: [], note: "Does its work in a thread with a 256 MB stack, and main returns without joining it."}
  all_streams: {fails: [], note: "Reads to the end of input and searches with streams, one of them parallel."}
  enums_and_records: {fails: [], note: "A* with an enum, records, a sealed interface and a switch expression."}
  noisy_stderr: {fails: [], note: "Leaves prompts, logging, a caught exception's stack trace and a trace of every call on System.err."}
  windows_latin1: {fails: [], note: "CRLF line ends, Windows-1252 comments and an explicit CRLF after the answer."}
  gbk_floyd: {fails: [], note: "Floyd-Warshall in a hasNext loop, with GBK comments and CRLF line ends."}
  nothing_public: {fails: [], note: "No public class, a home-made queue first in the file, and no newline after the answer."}
  awt_point: {fails: [], note: "Uses java.awt.Point, raw collections that draw compiler notes, and unused Swing imports."}
  local_file_fallback: {fails: [], note: "Tries to open a test file from its home computer, then falls back to standard input."}
  exit_one_no_route: {fails: [], note: "Prints the right text always, but ends with System.exit(1) after No solution."}
  static_block_unicode: {fails: [], note: "Reads its input in a static initialiser and uses UTF-8 identifiers."}
  two_mains: {fails: [], note: "Main uses a helper class that has a test main of its own, and BlueJ's project files came along."}
  eclipse_folders: {fails: [], note: "An Eclipse project with two packages under src and a module-info.java."}
  named_after_lab: {fails: [], note: "Handed in as Lab4.java with public class Lab4 and no Main.java; it solves on an executor."}
  counts_squares: {fails: [shortest], note: "Counts the squares on the route, one more than the steps."}
  never_unmarks: {fails: [shortest], note: "Backtracking never frees a square again, so the first route found wins."}
  right_and_down_only: {fails: [shortest], note: "Moves only right and down, so it misses routes that turn back."}
  never_goes_up: {fails: [shortest], note: "A copied line goes down twice and never up, which matters only in winding mazes."}
  diagonals: {fails: [shortest, unreachable], note: "Allows diagonal moves."}
  stack_for_queue: {fails: [shortest], note: "Takes from the wrong end of the queue, so some routes come out too long."}
  capital_s: {fails: [unreachable], marks: [], note: "Prints No Solution with a capital S."}
  prints_sentinel: {fails: [unreachable], note: "Compares with the wrong sentinel and prints 9999 when there is no route."}
  prompts: {fails: [shortest, unreachable], note: "Prints a prompt on standard output before the answer."}
  too_few_passes: {fails: [shortest], note: "Makes only three relaxation passes, too few for routes with several moves up or left."}
  never_flushes: {fails: [shortest, unreachable], note: "Never flushes its PrintWriter, so it prints nothing."}
  array_of_nine: {fails: [shortest, unreachable], line: 13, note: "Its array is 9 by 9, so it throws ArrayIndexOutOfBoundsException only when n is 10."}
  polls_empty_queue: {fails: [unreachable], line: 31, note: "Polls an empty queue and throws NullPointerException when there is no route."}
  nextint_then_nextline: {fails: [shortest, unreachable], line: 14, note: "Calls nextLine straight after nextInt and throws NumberFormatException on the empty rest of the line."}
  floods_for_ever: {fails: [unreachable], note: "Floods until the goal is reached, so it loops for ever when there is no route."}
  no_visited_marks: {fails: [shortest, unreachable], note: "Never marks a square, so it recurses between two squares until StackOverflowError; the top line of the trace varies."}
  missing_semicolon: {fails: [shortest, unreachable], note: "Does not compile: a semicolon is missing."}
  forgot_a_file: {fails: [shortest, unreachable], note: "Does not compile: Grid.java was not handed in."}
  main_not_static: {fails: [shortest, unreachable], note: "Compiles, but main is not static, so Java 17 cannot start it."}
  missing_return: {fails: [shortest], note: "Prints the steps but carries on, and prints No solution as well."}
driver:
  plain_bfs: {fails: [], note: "Breadth-first search with a leftover main and debug output on System.out."}
  package_and_own_main: {fails: [], note: "A package line, a record in a second file, and the student's own Main.java for testing."}
  static_never_reset: {fails: [], note: "Static state that is never reset, which is right for one call in each run; CRLF and a Windows-1252 comment."}
  overwrites_maze: {fails: [], note: "Overwrites the caller's array as it floods, and catches exceptions in place of bounds checks."}
  thread_and_printwriter: {fails: [], note: "Searches in a joined thread with a big stack, and prints debug text through a PrintWriter whose closing closes System.out."}
  every_route: {fails: [shortest, unreachable], marks: [efficient], note: "Tries every route, which never finishes on a large open maze, with or without a way out."}
  assumes_square: {fails: [shortest, unreachable], line: 13, note: "Makes its visited array square, so it throws ArrayIndexOutOfBoundsException on wide mazes."}
  exits_when_stuck: {fails: [unreachable], note: "Prints -1 and calls System.exit(0) instead of returning when there is no route."}
  byte_distances: {fails: [shortest], note: "Keeps distances in bytes, so routes longer than 127 steps come out negative."}
  misspelt_method: {fails: [shortest, unreachable], marks: [shortest, unreachable, efficient], note: "Names the method shortestwalk, so it compiles alone but the instructor's call does not."}
