//! `POST /sudoku/solve`

use serde_json::{Value, json};

use crate::support::Server;

const ROUTE: &str = "/sudoku/solve";
/// With a magic centre box this has one solution, as CP-SAT confirms.
const PUZZLE: &str = "......6.......65797..345..........97.....3.6.8.6......1.24....6.4.981.....75..43.";
const SOLUTION: &str = "528179643314826579769345128435618297291753864876294315152437986643981752987562431";

fn digits(grid: &Value) -> String {
    grid.to_string().chars().filter(char::is_ascii_digit).collect()
}

fn rows(line: &str) -> Vec<Vec<u32>> {
    let cells: Vec<_> = line.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    cells.chunks(9).map(Vec::from).collect()
}

#[test]
fn a_puzzle_is_proved_unique_however_it_is_sent() {
    let server = Server::start();
    let in_query = format!("{ROUTE}?magic_boxes=[[3,3]]&max_solutions=2");
    let as_field = |grid: Value| server.post(ROUTE, json!({"grid": grid, "magic_boxes": [[3, 3]], "max_solutions": 2}));
    for reply in [
        as_field(json!(rows(PUZZLE))),
        as_field(json!(PUZZLE)),
        server.post(&in_query, PUZZLE),
        server.post(&in_query, PUZZLE.replace('.', "0") + "\r\n"),
    ] {
        let reply = reply.json();
        assert_eq!((&reply["status"], &reply["unique"]), (&json!("solved"), &json!(true)));
        assert_eq!(digits(&reply["solutions"]), SOLUTION);
        assert_eq!(digits(&reply["grid"]), PUZZLE.replace('.', ""));
    }
    assert_eq!(server.post(&format!("{ROUTE}?max_solutions=2"), PUZZLE).json()["unique"], false);
}

#[test]
fn a_reply_echoes_its_rules_and_can_be_sent_back() {
    let server = Server::start();
    let request =
        json!({"order": 9, "magic_boxes": [[1, 2]], "include_diagonals": false, "thermos": [[[0, 0], [0, 1]]]});
    let reply = server.post(ROUTE, request).json();
    let rules = json!({
        "values": [1, 2, 3, 4, 5, 6, 7, 8, 9], "sum": 15,
        "constraints": ["unique_rows", "unique_columns", "unique_boxes"],
        "magic_boxes": [[1, 2]], "include_diagonals": false, "thermos": [[[0, 0], [0, 1]]],
    });
    assert_eq!(reply["rules"], rules);
    let again = server.post(ROUTE, &reply).json();
    assert_eq!((&again["rules"], &again["solutions"], &again["unique"]), (&rules, &reply["solutions"], &json!(true)));
}

#[test]
fn a_magic_box_alone_may_repeat_a_value_in_different_lines() {
    let server = Server::start();
    let request = |constraints: Value| {
        let grid = "1 _ 1 1 / _ _ 1 1 / 1 1 1 1 / 1 1 1 1";
        json!({"grid": grid, "magic_boxes": [[0, 0]], "include_diagonals": false, "constraints": constraints})
    };
    let reply = server.post(&format!("{ROUTE}?format=csv"), request(json!([])));
    assert_eq!(reply.text().lines().collect::<Vec<_>>(), ["1,4,1,1", "4,1,1,1", "1,1,1,1", "1,1,1,1"]);
    let reply = server.post(ROUTE, request(json!(["unique_boxes"]))).json();
    assert_eq!(reply["status"], "unsolvable");
    assert!(reply["reason"].as_str().unwrap().starts_with("1 is repeated in the box that starts at row 1, column 3"));
}

#[test]
fn values_may_be_any_numbers_and_zero_is_then_a_clue() {
    let server = Server::start();
    let grid = "0 _ _ _ / _ _ 0 _ / _ -1 1/2 _ / _ _ _ _";
    let rising = [[[0, 1], [0, 0], [1, 0], [1, 1]]];
    let reply = server.post(ROUTE, json!({"grid": grid, "values": [7, 0, "1/2", -1]})).json();
    assert_eq!(reply["rules"]["values"], json!([-1, 0, "1/2", 7]));
    assert_eq!((&reply["grid"][0][0], &reply["solutions"][0][3][1]), (&json!(0), &json!(0)));
    let reply = server.post(ROUTE, json!({"order": 4, "values": "0..3", "thermos": rising})).json();
    assert_eq!((&reply["solutions"][0][0][0], &reply["solutions"][0][1][1]), (&json!(1), &json!(3)));
}

#[test]
fn every_constraint_is_known_by_its_name() {
    let server = Server::start();
    for (name, [row, col]) in [
        ("unique_rows", [0, 8]),
        ("unique_columns", [8, 0]),
        ("unique_boxes", [2, 2]),
        ("unique_main_diagonals", [8, 8]),
        ("anti_knight", [1, 2]),
        ("anti_king", [1, 1]),
    ] {
        let mut grid = [[0; 9]; 9];
        (grid[0][0], grid[row][col]) = (5, 5);
        assert_eq!(server.post(ROUTE, json!({"grid": grid, "constraints": [name]})).json()["status"], "unsolvable");
    }
}

#[test]
fn a_timeout_claims_nothing() {
    let boxes: Vec<_> = (0..25).map(|index| [index / 5 * 5, index % 5 * 5]).collect();
    let request = json!({"order": 25, "magic_boxes": boxes, "max_solutions": 3000, "timeout_ms": 20});
    let reply = Server::start().post(ROUTE, request).json();
    assert_eq!(reply["status"], "timeout");
    assert_ne!(reply["unique"], true);
}

#[test]
fn rules_that_do_not_fit_the_grid_are_refused_by_name() {
    let server = Server::start();
    let uneven = [1, 2, 3, 4, 5, 6, 7, 8, 10];
    let laps: Vec<_> = (0..82).map(|step| [step / 9 % 9, step % 9]).collect();
    for (mut request, code, words) in [
        (json!({"magic_boxes": [[0, 0], [7, 3]]}), "box-sticks-out", "box at [7, 3]"),
        (json!({"magic_boxes": [[0, u64::MAX]]}), "box-sticks-out", "from 0 to 6"),
        (json!({"values": [1, 2, 3, 4, 5, 6, 7, 8, "4/2"]}), "repeated-value", "2 is repeated"),
        (json!({"values": uneven, "magic_boxes": [[0, 0]]}), "total-does-not-divide", "adds up to 46"),
        (json!({"values": [1, 2, 3]}), "wrong-value-count", "has 3 numbers"),
        (json!({"values": {"min": 1, "max": 1_000_000_000_000_u64}}), "wrong-value-count", "exactly 9"),
        (json!({"values": "any"}), "wrong-value-count", "exactly 9"),
        (json!({"thermos": [[], [[0, 0], [0, 9]]]}), "cell-outside-grid", "Path 2 of `thermos`: [0, 9]"),
        (json!({"thermos": [[[0, 0], [0, 1], [0, 0]]]}), "repeated-cell", "[0, 0] comes twice"),
        (json!({"thermos": [laps]}), "repeated-cell", "[0, 0] comes twice"),
        (json!({"thermos": vec![[[0, 0]]; 2001]}), "too-many-thermos", "at most 2000"),
    ] {
        request["order"] = 9.into();
        let detail = server.post(ROUTE, request).problem(422, code);
        assert!(detail.contains(words), "{detail}");
    }
    assert_eq!(server.post(ROUTE, json!({"order": 9, "values": uneven})).json()["status"], "solved");
    assert!(server.post(ROUTE, json!({"order": 6})).problem(422, "bad-sudoku-side").contains("4, 9, 16 or 25"));
    let typo = server.post(ROUTE, json!({"order": 9, "constraints": ["anti_knigt"]})).problem(400, "bad-option");
    assert!(typo.contains("anti_knight"), "{typo}");
}
