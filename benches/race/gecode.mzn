% The constraints of problem.py's Model. Cells count from 0.
include "all_different.mzn";

array[int] of opt int: clues;
set of int: values;
array[int] of set of int: distinct;
array[int] of set of int: lines;
int: total;
array[int] of int: lows;
array[int] of int: highs;

array[0..length(clues) - 1] of var int: cells :: add_to_output = array1d(0..length(clues) - 1,
  [if occurs(clue) then deopt(clue) else let { var values: gap } in gap endif | clue in clues]);

% Full matching pays in a sudoku's many small groups, but not in a square's single large one.
ann: strength = if length(distinct) > 1 then domain_propagation else bounds_propagation endif;

constraint forall(group in distinct)(all_different([cells[cell] | cell in group]) :: strength);
constraint forall(line in lines)(sum(cell in line)(cells[cell]) = total);
constraint forall(step in index_set(lows))(cells[lows[step]] < cells[highs[step]]);

solve :: int_search(cells, dom_w_deg, indomain_split) satisfy;
