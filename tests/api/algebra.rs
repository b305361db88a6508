//! Grids with unknowns.

use serde_json::{Value, json};

use crate::support::Server;

const FIXED: &str = "2x 3 2 / _ _ -3 / 0 x _";
const LUCAS: &str = "a+b _ _ / _ a _ / a-c _ _";

fn ask(server: &Server, path: &str, body: impl ToString) -> Value {
    server.post(path, body).json()
}

#[test]
fn the_totals_fix_unknowns_or_leave_cells_as_expressions() {
    let server = Server::start();
    let fixed = ask(&server, "/solve?explain=true", FIXED);
    assert_eq!((&fixed["unknowns"], &fixed["unique"]), (&json!({"x": -1}), &json!(true)));
    assert_eq!(fixed["solutions"], json!([[[-2, 3, 2], [5, 1, -3], [0, -1, 4]]]));
    assert_eq!((&fixed["grid"][0], &fixed["rules"]["values"]), (&json!(["2x", 3, 2]), &json!("any")));
    assert_eq!(
        fixed["steps"][0]["explanation"],
        "Row 3 and column 3 have the same total. They share the gap at row 3, column 3, so the rest of each must add \
         up to the same: 0 + x = 2 + (−3). So x = −1. Put −1 in place of x: 2x becomes −2."
    );
    assert_eq!(fixed["steps"].as_array().unwrap().len(), 4);

    let general = ask(&server, "/solve", LUCAS);
    let square = json!([["a+b", "a-b-c", "a+c"], ["a-b+c", "a", "a+b-c"], ["a-c", "a+b+c", "a-b"]]);
    assert_eq!((&general["solutions"][0], &general["degrees_of_freedom"]), (&square, &json!(3)));
    assert_eq!(ask(&server, "/count", LUCAS)["status"], "infinite");
    assert_eq!(ask(&server, "/count", FIXED)["count"], 1);

    let tied = ask(&server, "/solve", "x y 2x / _ x+1 _ / _ _ _");
    assert_eq!((&tied["unknowns"], &tied["relations"]), (&json!({"y": 3}), &Value::Null));
    assert_eq!(ask(&server, "/solve", "x y x / _ x+z _ / _ _ _")["relations"], json!({"z": "y/3-x/3"}));
}

#[test]
fn replies_and_tables_can_be_sent_back() {
    let server = Server::start();
    for grid in [FIXED, LUCAS, "-x _ _ / _ x/2 _ / 1+2e _ _", "2x-x x x / _ _ _ / _ _ _"] {
        let solved = ask(&server, "/solve", grid);
        let checked = ask(&server, "/validate", &solved);
        assert_eq!((&checked["valid"], &checked["grid"]), (&json!(true), &solved["solutions"][0]), "{grid}");
        assert_eq!(ask(&server, "/solve", ask(&server, "/count", grid))["solutions"], solved["solutions"], "{grid}");
        for format in ["text", "sq", "csv", "latex"] {
            let table = String::from_utf8(server.post(&format!("/solve?format={format}"), grid).bytes).unwrap();
            assert!(format != "csv" || !table.starts_with("-x"), "{table}");
            let read = ask(&server, "/validate", json!({"grid": table, "rules": solved["rules"]}));
            assert_eq!(read["grid"], solved["solutions"][0], "{table}");
        }
    }
    let picture = String::from_utf8(server.post("/solve?format=svg", LUCAS).bytes).unwrap();
    assert!(picture.contains("a − b + c") && !picture.contains("NaN") && !picture.contains("inf"), "{picture}");
    assert!(server.post("/solve?format=pdf", LUCAS).bytes.starts_with(b"%PDF"));
}

#[test]
fn bare_letters_are_gaps_unless_they_are_named() {
    let (server, grid) = (Server::start(), "x 1 y / _ 5 _ / y _ _");
    let gaps = ask(&server, "/count?values=any", grid);
    assert_eq!((&gaps["warnings"][0]["code"], &gaps["grid"][0][0]), (&json!("repeated-letter"), &Value::Null));
    let named = ask(&server, "/solve?unknowns=x,y", grid);
    assert_eq!((&named["unknowns"], &named["warnings"]), (&json!({"x": 9, "y": 5}), &Value::Null));
    assert_eq!(
        ask(&server, "/solve", json!({"grid": grid, "unknowns": ["x"]}))["warnings"][0]["code"],
        "repeated-letter"
    );
}

#[test]
fn finite_values_hold_once_the_unknowns_are_found() {
    let server = Server::start();
    let solved = ask(&server, "/solve?values=normal", "2x _ _ / _ x+1 _ / x _ _");
    assert_eq!(solved["solutions"], json!([[[8, 1, 6], [3, 5, 7], [4, 9, 2]]]));
    // The 0 is a number that the values lack, and no gap.
    let zero = ask(&server, "/solve?values=normal", "x-5 _ _ / _ x _ / _ _ _");
    assert!(zero["reason"].as_str().unwrap().contains("row 1, column 1 is 0, which is not one of"), "{zero}");
}

#[test]
fn a_full_grid_is_valid_for_all_values_for_some_or_for_none() {
    let server = Server::start();
    let always = ask(&server, "/validate", "x+3 x-4 x+1 / x-2 x x+2 / x-1 x+4 x-3");
    assert_eq!((&always["valid"], &always["sum"]), (&json!(true), &json!("3x")));
    let some = ask(&server, "/validate", "2x 1 6 / 3 5 7 / x 9 2");
    assert_eq!((&some["valid"], &some["unknowns"]), (&json!(false), &json!({"x": 4})));
    assert_eq!(some["problems"][0]["message"], "The square is magic only when x = 4.");
    let never = ask(&server, "/validate", "x+2 x / x+5 x");
    assert!(never["problems"][0]["message"].as_str().unwrap().contains("2 = 5. That is false"), "{never}");
}

#[test]
fn following_the_hints_finishes_the_grid() {
    let server = Server::start();
    assert_eq!(ask(&server, "/hint", FIXED)["unknowns"], json!({"x": -1}));
    for grid in [FIXED, LUCAS, "x+1 _ _ _ / _ _ _ _ / _ 2x _ _ / _ _ _ _"] {
        let mut hint = ask(&server, "/hint", grid);
        while let Some([row, col]) = serde_json::from_value::<Option<[usize; 2]>>(hint["cell"].clone()).unwrap() {
            assert_ne!(hint["grid"][row][col], hint["value"]);
            hint["grid"][row][col] = hint["value"].clone();
            hint = ask(&server, "/hint", &hint);
        }
        assert_eq!(hint["status"], "solved", "{hint}");
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let server = Server::start();
    let letters: Vec<_> = ('a'..='z').chain('A'..='J').map(|letter| format!("-{letter}")).collect();
    for (path, grid, status, cause) in [
        ("/solve", "x^2 1 / _ _", 400, "has a power"),
        ("/solve", "1/x 1 / _ _", 400, "divides by an unknown"),
        ("/solve", r#"[["xy",1],[2,3]]"#, 400, "not linear"),
        ("/solve", "xy 1 2 / _ _ _ / _ _ _", 400, "not linear"),
        ("/solve", "2e+1 2x / _ _", 400, "two ways"),
        ("/solve", "2x π / _ _", 400, "letters a to z"),
        ("/solve", &letters.join(" "), 422, "36 unknowns"),
        ("/solve", &format!("2x{}", " _".repeat(168)), 422, "up to order 12"),
        ("/solve", &"2x ".repeat(10_000), 422, "up to order 12"),
        ("/solve?unknowns=z", "x 1 / _ _", 422, "no cell has that letter"),
        ("/solve?values=1..20", LUCAS, 422, "leave a, b and c open"),
        ("/solve?operation=product", LUCAS, 422, "not linear"),
        ("/count?kind=bimagic", LUCAS, 422, "not linear"),
        ("/solve?format=svg&path=true", LUCAS, 422, "hold unknowns"),
        ("/sudoku/solve", &format!("2x{}", " _".repeat(15)), 400, "not a number"),
    ] {
        let reply = server.post(path, grid);
        let text = String::from_utf8(reply.bytes).unwrap();
        assert!(reply.status == status && text.contains(cause), "{path} {grid:.40}: {text}");
    }
}
