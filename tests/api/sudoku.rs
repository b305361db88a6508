//! `/sudoku`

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
        (json!({"thermos": [[[0, 0], [0, 1], [0, 0]]]}), "repeated-cell", "lists [0, 0] twice"),
        (json!({"thermos": [laps]}), "repeated-cell", "lists [0, 0] twice"),
        (json!({"thermos": vec![[[0, 0]]; 2001]}), "too-many-thermos", "at most 2000"),
        (json!({"renbans": vec![[[0, 0]]; 2001]}), "out-of-range", "`renbans` lists 2001"),
        (
            json!({"magic_cells": [[[0, 0]]]}),
            "out-of-range",
            "Box 1 of `magic_cells`: It has 1 cell. Give it exactly 9.",
        ),
        (json!({"cages": [{"cells": [[0, 0]]}, {"cells": []}]}), "out-of-range", "Cage 2 of `cages`"),
        (json!({"sums": [{"cells": [[0, 0]]}]}), "out-of-range", "Sum 1 of `sums`: It has no `sum`"),
        (json!({"arrows": [[[0, 0]]]}), "out-of-range", "Arrow 1 of `arrows`"),
        (json!({"white_dots": [[[0, 0], [0, 0]]]}), "repeated-cell", "Dot 1 of `white_dots`"),
        (json!({"black_dots": [[[0, 0], [9, 0]]]}), "cell-outside-grid", "Dot 1 of `black_dots`"),
        (json!({"whispers": [{"cells": [[0, 0], [0, 1]], "gap": -1}]}), "out-of-range", "Line 1 of `whispers`"),
        (json!({"sandwiches": [{"row": 0, "col": 0, "sum": 0}]}), "conflicting-options", "Clue 1 of `sandwiches`"),
        (json!({"sandwiches": [{"col": 0, "sum": 0}], "constraints": []}), "conflicting-options", "unique_columns"),
        (json!({"allowed": [{"cell": [0, 0], "values": [10]}]}), "out-of-range", "Item 1 of `allowed`: 10 is not"),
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

/// Every marking, each true of `SOLUTION`.
fn marked() -> Value {
    json!({
        "grid": PUZZLE,
        "magic_cells": [[[3, 3], [3, 4], [3, 5], [4, 3], [4, 4], [4, 5], [5, 3], [5, 4], [5, 5]]],
        "cages": [{"cells": [[0, 0], [0, 1], [1, 1]], "sum": 8}, {"cells": [[7, 0], [8, 1]]}],
        "sums": [{"cells": [[0, 1], [1, 0]], "sum": 5}, {"cells": [[8, 6], [8, 8]], "sum": 5}, {"cells": [[1, 1], [1, 2]], "sum": 5}],
        "arrows": [[[0, 2], [0, 3], [0, 4]]], "thermos": [[[2, 3], [2, 4], [2, 5]]],
        "white_dots": [[[0, 7], [0, 8]]], "black_dots": [[[6, 2], [6, 3]]],
        "whispers": [{"cells": [[4, 0], [4, 1], [4, 2]], "gap": 5}], "renbans": [[[8, 0], [8, 1], [8, 2]]],
        "sandwiches": [{"row": 0, "sum": 7}], "allowed": [{"cell": [3, 0], "values": [2, 4, 6, 8]}, {"cell": [3, 1], "values": [3, 7]}],
    })
}

#[test]
fn every_marking_is_read_echoed_and_drawn() {
    let server = Server::start();
    let reply = server.post(&format!("{ROUTE}?max_solutions=2"), marked()).json();
    assert_eq!((digits(&reply["solutions"]), &reply["unique"]), (SOLUTION.into(), &json!(true)));
    assert!(marked().as_object().unwrap().iter().all(|(name, given)| name == "grid" || reply["rules"][name] == *given));
    assert_eq!(server.post("/sudoku/count", reply).json()["count"], 1);
    let numbers = |show: &str| {
        server.post(&format!("{ROUTE}?format=svg{show}"), marked()).text().matches(r#"font-size="23""#).count()
    };
    assert_eq!([numbers(""), numbers("&show=puzzle")], [81, PUZZLE.replace('.', "").len()]);
    let sheet = server.post(&format!("{ROUTE}?format=svg&show=puzzle"), marked());
    for words in
        ["dashed cage", "an X", "that diagonal", "between its 1 and its 9", "ring", "white dot", "at least 5", "r4c4"]
    {
        assert!(sheet.text().contains(words), "{words}");
    }
}

#[test]
fn candidates_come_with_a_solution_or_a_count() {
    let server = Server::start();
    let request = json!({"order": 4, "arrows": [[[0, 0], [0, 1], [0, 2]]], "candidates": true});
    for route in [ROUTE, "/sudoku/count"] {
        let reply = server.post(route, &request).json();
        assert_eq!(reply["candidates"][0], json!([[3, 4], [1, 2, 3], [1, 2, 3], [2, 4]]));
        assert_eq!(server.post(ROUTE, reply).json()["status"], "solved");
    }
    assert_eq!(server.post("/sudoku/count", request).json()["count"], 48);
    let endless = server.post("/sudoku/count", json!({"order": 9, "timeout_ms": 20})).json();
    assert_eq!((&endless["status"], &endless["count"]), (&json!("timeout"), &Value::Null));
}

#[test]
fn a_puzzle_with_no_solution_is_still_drawn_and_a_malformed_item_is_named() {
    let server = Server::start();
    assert!(
        server
            .post("/sudoku/solve?format=svg&show=puzzle", "1 1 _ _ / _ _ _ _ / _ _ _ _ / _ _ _ _")
            .text()
            .contains("<svg")
    );
    let request = json!({"order": 4, "cages": [{"cells": [[0, 0]]}, {"cells": [[0, -1]]}]});
    let refused = server.post(ROUTE, request).problem(400, "bad-option");
    assert!(refused.starts_with("Item 2 of `cages`"), "{refused}");
}
