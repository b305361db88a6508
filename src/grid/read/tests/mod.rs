mod refusals;
mod spellings;
mod warnings;

use super::text;
use crate::rng::Rng;

/// The grid as JSON and any warnings, or the refusal.
fn read(input: &str) -> String {
    match text(input) {
        Ok(reading) => {
            let warnings: String = reading.warnings.into_iter().map(|warning| warning.message).collect();
            serde_json::to_string(&reading.grid).unwrap() + &warnings
        }
        Err(refusal) => format!("{}: {refusal}", refusal.code.name()),
    }
}

#[test]
fn whatever_is_read_reads_again_from_its_json() {
    let pieces = "1~23~0~-~−~.~,~;~\t~\n~\n~ ~ ~/~[~]~|~\"~_~x~e~c(~)~½~$~\\begin{matrix}~\\end{matrix}";
    let pieces = Vec::from_iter(pieces.split('~'));
    let mut rng = Rng::new(1);
    let mut grids = 0;
    for _ in 0..20_000 {
        let input: String = (0..rng.below(14)).map(|_| pieces[rng.below(pieces.len())]).collect();
        if let Ok(reading) = text(&input) {
            assert_eq!(text(&serde_json::to_string(&reading.grid).unwrap()).unwrap().grid, reading.grid, "{input:?}");
            grids += 1;
        }
    }
    assert!(grids > 500);
}

/// However many cells are blank, a square is never taken for a smaller one with padding, labels or totals.
#[test]
fn a_square_of_different_numbers_is_read_as_written_or_refused() {
    let mut rng = Rng::new(2);
    let mut refused = 0;
    for _ in 0..5_000 {
        let (order, delimiter) = (2 + rng.below(4), ["\t", ",", ";"][rng.below(3)]);
        let mut pool: Vec<_> = (0..order * order).collect();
        let mut draw = |_| Some(pool.swap_remove(rng.below(pool.len()))).filter(|_| rng.below(2) == 0);
        let rows: Vec<Vec<_>> = (0..order).map(|_| (0..order).map(&mut draw).collect()).collect();
        let cell = |cell: &Option<usize>| cell.map(|number| number.to_string()).unwrap_or_default();
        let input: String =
            rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(delimiter) + "\n").collect();
        match text(&input) {
            Ok(reading) => assert_eq!(serde_json::json!(reading.grid), serde_json::json!(rows), "{input:?}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < 5, "{refused}");
}
