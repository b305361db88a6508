//! `/solve` and `/count`, and the ways in which a grid and its options may be sent.

use serde_json::{Value, json};

use crate::player::take_step;
use crate::support::{FIVE1, Server};

const THREE1: &str = "2 7 6 / 0 0 0 / 0 0 0";

#[test]
fn the_assignments_five_cases_get_their_verdicts() {
    let server = Server::start();
    for kind in ["magic", "semi-magic"] {
        for (grid, status) in [
            ("1 0 / 0 0", "unsolvable"),
            (THREE1, "solved"),
            ("2 0 0 / 0 7 0 / 0 0 6", "unsolvable"),
            (FIVE1, "solved"),
            ("11 0 5 0 0 / 4 0 0 2 0 / 0 3 0 21 0 / 0 0 0 0 12 / 6 1 19 0 0", "unsolvable"),
        ] {
            let reply = server.post(&format!("/solve?kind={kind}"), grid).json();
            assert_eq!(reply["status"], status, "{grid}");
            assert_eq!(reply["reason"].is_string(), status == "unsolvable");
            if status == "solved" {
                assert_eq!(server.post("/validate", &reply).json()["valid"], true, "{reply}");
            }
        }
    }
}

#[test]
fn a_total_that_leaves_no_centre_is_the_reason() {
    let reply = Server::start().post("/solve?order=3&values=1..20&sum=16", "").json();
    assert!(reply["reason"].as_str().unwrap().contains("a third of 16"), "{reply}");
}

#[test]
fn uniqueness_is_claimed_only_once_proved() {
    let server = Server::start();
    let unique = |query: &str| server.post(&format!("/solve?{query}"), THREE1).json()["unique"].clone();
    assert_eq!(unique("max_solutions=2"), true);
    assert_eq!(unique("max_solutions=2&kind=semi-magic"), false);
    assert_eq!(unique("kind=semi-magic"), Value::Null);
}

#[test]
fn a_reply_echoes_the_grid_and_the_rules_as_they_were_read() {
    let reply = Server::start().post("/solve?kind=Semi_Magic&values=1..9&sum=15", THREE1).json();
    assert_eq!(reply["grid"], json!([[2, 7, 6], [null, null, null], [null, null, null]]));
    assert_eq!(reply["rules"], json!({"kind": "semi-magic", "values": {"min": 1, "max": 9}, "sum": 15}));
}

#[test]
fn the_working_fills_every_gap_with_the_solutions_number() {
    let server = Server::start();
    for (query, grid, gaps) in [("", THREE1, 6), ("", FIVE1, 19), ("&values=any", "_ 19 96 / 1 _ _ / _ _ _", 6)] {
        let reply = server.post(&format!("/solve?explain=true{query}"), grid).json();
        let steps = reply["steps"].as_array().unwrap();
        let mut filled = reply["grid"].clone();
        steps.iter().for_each(|step| take_step(&mut filled, step));
        assert_eq!((steps.len(), &filled), (gaps, &reply["solutions"][0]));
    }
    server.post("/solve?explain=true&order=13", "").problem(422, "order-out-of-range");
}

#[test]
fn counts_come_with_symmetry_for_a_blank_grid_alone() {
    let server = Server::start();
    let count = |query: &str, body: &str| {
        let reply = server.post(&format!("/count{query}"), body).json();
        assert_eq!(reply["status"], "counted");
        (reply["count"].as_u64().unwrap(), reply["up_to_symmetry"].as_u64())
    };
    assert_eq!(count("", r#"{"order":2}"#), (0, Some(0)));
    assert_eq!(count("?order=4", ""), (7040, Some(880)));
    assert_eq!(count("", FIVE1), (40, None));
    assert_eq!(count("?kind=semi-magic", FIVE1), (26_748, None));
    assert_eq!(count("", r#"{"order":3,"values":[-16,-12,-8,-4,0,4,8,12,16]}"#), (8, Some(1)));
}

#[test]
fn a_count_that_runs_out_of_time_claims_nothing() {
    let reply = Server::start().post("/count", r#"{"order":7,"timeout_ms":30}"#).json();
    assert_eq!((&reply["status"], &reply["count"]), (&json!("timeout"), &Value::Null));
    assert!(reply["at_least"].is_u64());
}

#[test]
fn a_spreadsheets_encodings_read_alike() {
    let server = Server::start();
    let text = format!("\u{feff}{}", FIVE1.replace('\n', "\r\n"));
    let little_endian: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little_endian, &big_endian] {
        assert_eq!(server.send("POST", "/count", &[], bytes).json()["count"], 40);
    }
}

#[test]
fn every_text_format_can_be_read_back() {
    let server = Server::start();
    for (format, expected) in
        [("text", "2 7 6\n9 5 1\n4 3 8\n"), ("sq", "2\t7\t6\n9\t5\t1\n4\t3\t8\n"), ("csv", "2,7,6\n9,5,1\n4,3,8\n")]
    {
        assert_eq!(server.post(&format!("/solve?format={format}"), THREE1).text(), expected);
        assert_eq!(server.post("/validate", expected).json()["valid"], true);
    }
    let asked = server.send("POST", "/solve", &[("accept", "text/csv")], THREE1.as_bytes());
    assert_eq!(asked.header("content-type"), "text/csv; charset=utf-8");
    assert_eq!(server.post("/solve?format=sq", "1 0 / 0 0").json()["status"], "unsolvable");
}

#[test]
fn every_reply_with_a_square_can_be_a_body() {
    let server = Server::start();
    let puzzle = server.get("/puzzles?seed=1").json();
    let solution = format!("/puzzles/{}/solution", puzzle["id"].as_str().unwrap());
    for path in ["/squares/4?sum=99", "/dated/2003-05-04", "/dated/2003-05-04/best", &solution] {
        let checked = server.post("/validate", server.get(path).text()).json();
        assert_eq!(server.post("/validate", checked).json()["valid"], true, "{path}");
    }
    assert_eq!(server.post("/count", puzzle).json()["count"], 1);
}

#[test]
fn a_title_stays_text_in_a_picture() {
    let server = Server::start();
    let picture = |format, title| server.post("/solve", json!({"grid": THREE1, "format": format, "title": title}));
    assert!(picture("svg", "<b>\"Zoë\" & co</b>\u{1}").text().contains(">&lt;b&gt;\"Zoë\" &amp; co&lt;/b&gt;</text>"));
    assert!(picture("pdf", "(Zoë) \\ Ελένη").bytes.starts_with(b"%PDF-"));
    assert!(picture("pdf", "洛書").problem(422, "unprintable-title").contains("svg"));
}

#[test]
fn a_bad_request_names_the_place_and_the_remedy() {
    let server = Server::start();
    for (query, body, status, code, words) in [
        ("", r#"{"order":3,"max_solution":2}"#, 400, "unknown-option", "Did you mean `max_solutions`?"),
        ("", r#"{"grid":[[1]],"steps":true}"#, 400, "unknown-option", "\"steps\""),
        ("", r#"{"order":4,"difficulty":"hard"}"#, 400, "unknown-option", "\"difficulty\""),
        ("", r#"{"date":"2025-01-01","puzzles":[]}"#, 400, "no-grid", "one of the `puzzles`"),
        ("?explain=true&format=pdf", THREE1, 422, "format-not-offered", "JSON"),
        ("?knid=magic", THREE1, 400, "unknown-option", "\"knid\""),
        ("", r#"{"order":3,"solutions":2}"#, 400, "unknown-option", "\"solutions\""),
        ("", r#"{"order":3,"rules":{"knid":"magic"}}"#, 400, "unknown-option", "rules.knid"),
        ("?kind=magic", r#"{"order":3,"kind":"semi-magic"}"#, 400, "repeated-option", "\"kind\""),
        ("?sum=16", r#"{"order":3,"values":"1..9","kind":"best"}"#, 400, "bad-option", "magic, semi-magic"),
        ("?values=some", THREE1, 400, "bad-option", "`values`"),
        ("?max_solutions=two", THREE1, 400, "bad-option", "whole number"),
        ("", r#"{"grid":[[1,2],[3,4]"#, 400, "bad-json", "line 1"),
        ("", r#"{"grid":[[1,2],[3,true]]}"#, 400, "bad-number", "Row 2, column 2"),
        ("", "", 400, "no-grid", "order"),
        ("?values=1,2,3", THREE1, 422, "wrong-value-count", "needs 9"),
        ("?values=9..1", THREE1, 422, "bad-range", "smaller first"),
        ("?order=4", THREE1, 422, "order-mismatch", "order 3"),
        ("?seed=-1", THREE1, 422, "out-of-range", "`seed`"),
    ] {
        let detail = server.post(&format!("/solve{query}"), body).problem(status, code);
        assert!(detail.contains(words), "{detail}");
    }
}
