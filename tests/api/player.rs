//! Checks on a puzzle that share no code with the service.

use serde_json::{Value, json};

use crate::support::Server;

/// A grid's cells in reading order, with 0 for a gap.
pub fn cells(grid: &Value) -> Vec<i64> {
    let rows = grid.as_array().unwrap().iter();
    rows.flat_map(|row| row.as_array().unwrap()).map(|cell| cell.as_i64().unwrap_or(0)).collect()
}

/// Every normal magic square that completes `grid`, by plain backtracking.
pub fn solutions(grid: &Value) -> Vec<Vec<i64>> {
    let mut cells = cells(grid);
    let order = cells.len().isqrt();
    let starts_and_strides = (0..order).flat_map(|index| [(index * order, 1), (index, order)]);
    let lines: Vec<Vec<_>> = (starts_and_strides.chain([(0, order + 1), (order - 1, order - 1)]))
        .map(|(start, stride)| (0..order).map(|step| start + step * stride).collect())
        .collect();
    let mut found = Vec::new();
    search(&mut cells, &lines, &mut found);
    found
}

fn search(cells: &mut [i64], lines: &[Vec<usize>], found: &mut Vec<Vec<i64>>) {
    let largest = cells.len() as i64;
    let total = lines[0].len() as i64 * (largest + 1) / 2;
    let mut fullest = None;
    for line in lines {
        let gaps = line.iter().filter(|&&cell| cells[cell] == 0).count() as i64;
        let needs = total - line.iter().map(|&cell| cells[cell]).sum::<i64>();
        if needs < gaps || needs > gaps * largest {
            return;
        }
        let gap = line.iter().find(|&&cell| cells[cell] == 0);
        fullest = fullest.into_iter().chain(gap.map(|&gap| (gaps, gap, needs))).min();
    }
    let Some((gaps, gap, needs)) = fullest else { return found.push(cells.to_vec()) };
    for number in if gaps == 1 { needs..=needs } else { 1..=largest } {
        if !cells.contains(&number) {
            cells[gap] = number;
            search(cells, lines, found);
            cells[gap] = 0;
        }
    }
}

/// Writes the number that a hint or a step gives into its cell, which must be empty.
pub fn take_step(grid: &mut Value, step: &Value) {
    let [row, col] = [0, 1].map(|axis| step["cell"][axis].as_u64().unwrap() as usize);
    assert!(std::mem::replace(&mut grid[row][col], step["value"].clone()).is_null(), "{step}");
}

/// Plays `puzzle` by its hints alone. Checks that they reach its only solution, and gives that and the hints.
pub fn play(server: &Server, puzzle: &Value) -> (Vec<i64>, Vec<Value>) {
    let (mut grid, mut hints) = (puzzle["grid"].clone(), Vec::new());
    loop {
        let hint = server.post("/hint", json!({"grid": grid})).json();
        if hint["status"] == "solved" {
            assert_eq!(solutions(&puzzle["grid"]), [cells(&grid)], "{puzzle}");
            return (cells(&grid), hints);
        }
        assert_eq!(hint["status"], "step", "{hint}");
        take_step(&mut grid, &hint);
        hints.push(hint);
    }
}
