//! Homework: squares of any numbers, solved exactly and with the working.

use serde_json::{Value, json};

use crate::player::take_step;
use crate::support::Server;

/// A picture such as `"1 _ / _ 1/2"` as lines of text.
fn lines(picture: &str) -> String {
    picture.replace(" / ", "\n")
}

/// The JSON text of a full picture, with each number as it is written there.
fn as_json(picture: &str) -> String {
    let cell = |word: &str| if word.contains('/') { format!("\"{word}\"") } else { word.to_owned() };
    let rows = picture.split(" / ").map(|row| format!("[{}]", row.split(' ').map(cell).collect::<Vec<_>>().join(",")));
    format!("[{}]", rows.collect::<Vec<_>>().join(","))
}

const SIX_GIVEN: &str = "6 33 36 48 19 8 / 29 41 5 15 13 47 / 40 1 34 12 43 20 / 2 31 42 44 17 14 / 35 37 3 21 9 45";

/// Grids with one answer: the picture, the rules and the answer.
fn homework() -> Vec<(String, &'static str, String)> {
    let small = [
        ("4 _ / _ _", "values=any", "4 4 / 4 4"),
        ("7 _ _ / _ 6 _ / _ 10 _", "values=distinct&sum=18", "7 2 9 / 8 6 4 / 3 10 5"),
        ("−4 −7 A / B −5 C / −6 D −6", "values=any", "-4 -7 -4 / -5 -5 -5 / -6 -3 -6"),
        ("3 2 _ / 0 _ 4 / 3 _ _", "values=any", "3 2 1 / 0 2 4 / 3 2 1"),
        ("_ _ −5.6 / _ −1.3 _ / 3 _ 0.02", "values=any", "-2.62 4.32 -5.6 / -4.28 -1.3 1.68 / 3 -6.92 0.02"),
        ("2/3 _ _ / _ 5/12 _ / _ 3/4 _", "values=any", "2/3 1/12 1/2 / 1/4 5/12 7/12 / 1/3 3/4 1/6"),
        ("_ 19 96 / 1 _ _ / _ _ _", "values=any", "200 19 96 / 1 105 209 / 114 191 10"),
        ("1 2 _ / _ _ _ / _ _ _", "values=any&sum=10", "1 2 7 / 28/3 10/3 -8/3 / -1/3 14/3 17/3"),
    ];
    let six = (
        format!("{SIX_GIVEN} / 38 7 30 10 _ _"),
        "values=distinct&kind=pandiagonal",
        format!("{SIX_GIVEN} / 38 7 30 10 49 16"),
    );
    small.into_iter().map(|(picture, rules, answer)| (picture.into(), rules, answer.into())).chain([six]).collect()
}

#[test]
fn homework_has_one_answer_written_like_its_clues() {
    let server = Server::start();
    for (picture, rules, answer) in homework() {
        let reply = server.post(&format!("/solve?{rules}"), lines(&picture));
        assert!(reply.text().contains(&format!("\"solutions\":[{}]", as_json(&answer))), "{}", reply.text());
        assert_eq!((&reply.json()["unique"], &reply.json()["degrees_of_freedom"]), (&json!(true), &json!(0)));
        assert_eq!(server.post(&format!("/count?{rules}"), lines(&picture)).json()["count"], 1);
    }
}

#[test]
fn the_working_and_the_hints_reach_the_answer_without_a_guess() {
    let server = Server::start();
    for (picture, rules, _) in homework() {
        let reply = server.post(&format!("/solve?{rules}&explain=true"), lines(&picture)).json();
        let mut grid = reply["grid"].clone();
        for step in reply["steps"].as_array().unwrap() {
            let hint = server.post(&format!("/hint?{rules}"), json!({"grid": grid})).json();
            assert_eq!((&hint["status"], &hint["cell"]), (&json!("step"), &step["cell"]), "{picture}");
            take_step(&mut grid, step);
        }
        assert_eq!(grid, reply["solutions"][0], "{picture}");
    }
}

#[test]
fn sentences_are_in_the_pupils_notation_and_values_are_not() {
    let server = Server::start();
    let gaps = [None::<&str>; 3];
    let money = json!({"grid": [["£1.20", null, "£0.80"], [null, "£1.00", null], gaps], "sum": "£3.00"});
    let mixed = json!({"grid": [["1½", null, "2 1/4"], gaps, gaps], "sum": "5½"});
    let listed = json!({"grid": [["1/2", null, "1/3"], gaps, gaps], "values": ["1/2", "1/3", "1/6"], "repeats": true, "sum": 1, "kind": "semi-magic"});
    let unknown = json!({"grid": [["x+1/2", "x+1/3", null], gaps, gaps], "sum": "2 1/2"});
    let priced = json!({"grid": [["2x", "£1.20", "£0.80"], gaps, gaps], "sum": "£3.00"});
    for (mut body, value, calculation) in [
        (money, json!(1), "£3.00 − £2.00 = £1.00."),
        (mixed, json!("7/4"), "5 1/2 − 3 3/4 = 5 2/4 − 3 3/4 = 1 3/4."),
        (listed, json!("1/6"), "1/2 + 1/3 = 3/6 + 2/6 = 5/6"),
        (unknown, json!("5/3-2x"), "(x + 1/2) + (x + 1/3) = (x + 3/6) + (x + 2/6) = 2x + 5/6"),
        (priced, json!(1), "Divide both sides by 2: x = £0.50."),
    ] {
        body.as_object_mut().unwrap().entry("values").or_insert(json!("any"));
        let hint = server.post("/hint", body).json();
        assert!(hint["value"] == value && hint["explanation"].as_str().unwrap().contains(calculation), "{hint}");
    }
    let slip = "£0.80 £0.10 £0.60\n£0.30 £0.50 £0.70\n£0.40 £0.90 £0.30";
    let reason = server.post("/solve?values=any", slip).json()["reason"].to_string();
    assert!(reason.contains("£1.50") && reason.contains("the £0.30 at row 3, column 3 to £0.20"), "{reason}");
    let message = &server.post("/validate?values=any", slip).json()["problems"][0]["message"];
    assert_eq!(message, "Row 3 adds up to £1.60, not £1.50.");
}

#[test]
fn a_conflict_names_its_lines_and_the_likely_misprints() {
    let server = Server::start();
    let reply = server.post("/solve?values=any", lines("8 1 7 / _ 5 _ / _ _ _")).json();
    assert_eq!(reply["status"], "unsolvable");
    let reason = reply["reason"].as_str().unwrap();
    assert!(reason.starts_with("The total is 3 times the centre, 5, which makes 15, but row 1 adds up to 16."));
    assert!(reply["misprints"].as_array().unwrap().contains(&json!({"cell": [0, 2], "should_be": 6})), "{reply}");
    assert_eq!(server.post("/count?values=any", lines("8 1 7 / _ 5 _ / _ _ _")).json()["count"], 0);
}

#[test]
fn an_open_grid_says_how_many_more_clues_would_settle_it() {
    let server = Server::start();
    let grid = lines("23 _ _ / _ 24 _ / _ _ _");
    let reply = server.post("/solve?values=any", &grid).json();
    assert_eq!(
        [&reply["status"], &reply["unique"], &reply["degrees_of_freedom"]],
        [&json!("solved"), &json!(false), &json!(1)]
    );
    assert_eq!(server.post("/validate", json!({"grid": reply["solutions"][0]})).json()["valid"], true);
    assert_eq!(server.post("/count?values=distinct", &grid).json()["status"], "infinite");

    let solutions =
        |query: &str| server.post(&format!("/solve?values=distinct&{query}"), &grid).json()["solutions"].take();
    let many: std::collections::BTreeSet<_> =
        solutions("max_solutions=50").as_array().unwrap().iter().map(Value::to_string).collect();
    assert_eq!(many.len(), 50);
    assert_eq!(solutions("seed=1"), solutions("seed=1"));
    assert!((2..8).any(|seed| solutions(&format!("seed={seed}")) != solutions("seed=1")));
}

#[test]
fn zeros_are_numbers_until_the_option_that_the_reason_names_is_given() {
    let server = Server::start();
    let grid = lines("2 7 6 / 0 0 0 / 0 0 0");
    assert!(server.post("/solve?values=any", &grid).json()["reason"].as_str().unwrap().contains("empty=0"));
    assert_eq!(
        server.post("/solve?values=any&empty=0", &grid).json()["solutions"],
        json!([[[2, 7, 6], [9, 5, 1], [4, 3, 8]]])
    );
}

#[test]
fn an_answer_too_large_to_send_back_is_refused() {
    let reply = Server::start().post("/solve?values=any", lines("-9e29 _ 0 / _ 9e29 _ / _ _ _"));
    assert!(reply.problem(422, "number-too-large").contains("answer"));
}

#[test]
fn the_working_of_an_open_grid_makes_one_choice_for_each_degree_of_freedom() {
    let server = Server::start();
    for (order, values) in [(3, "any"), (4, "distinct"), (6, "any"), (12, "distinct")] {
        let reply = server.post("/solve", json!({"order": order, "values": values, "explain": true})).json();
        let steps = reply["steps"].as_array().unwrap();
        let count = |technique: &str| steps.iter().filter(|step| step["technique"] == technique).count();
        assert_eq!((count("choice"), count("search")), (order * (order - 2), 0));
    }
}

#[test]
fn a_wrong_centre_is_named() {
    for path in ["/solve", "/solve?values=1..20&sum=15"] {
        let reply = Server::start().post(path, "2 _ _ / _ 7 _ / _ _ 6").json();
        assert!(reply["explanation"].as_str().unwrap().starts_with("The centre is 7, but must be 5."), "{reply}");
    }
}

#[test]
fn pence_beside_pounds_are_not_taken_for_algebra() {
    for (path, grid) in [("/solve", "£1.20 _ 80P / _ £1 _ / _ _ _"), ("/solve?sum=%241.50", "80c _ _ / _ _ _ / _ _ _")]
    {
        assert!(Server::start().post(path, grid).problem(400, "ambiguous-number").contains("0.80"));
    }
}
