//! Worksheets: what a teacher asks for, and what comes out of the printer.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::Server;

fn puzzles(server: &Server, query: &str) -> Vec<Value> {
    serde_json::from_value(server.get(&format!("/worksheets?format=json&{query}")).json()["puzzles"].take()).unwrap()
}

#[test]
fn every_kind_of_worksheet_is_solved_from_its_rules_to_exactly_its_key() {
    let server = Server::start();
    for order in 3..=5 {
        for numbers in ["normal", "whole", "negative", "decimals", "fractions"] {
            for difficulty in ["easy", "medium", "hard", "expert"] {
                for shown in [true, false] {
                    let query = format!("order={order}&numbers={numbers}&difficulty={difficulty}&show_total={shown}");
                    let impossible = match (order, difficulty) {
                        (3, "expert") => true,
                        (3, "hard") => numbers == "normal",
                        (5, "medium") => shown && numbers != "normal",
                        _ => false,
                    };
                    if impossible {
                        server.get(&format!("/worksheets?{query}")).problem(422, "no-such-puzzle");
                        continue;
                    }
                    for puzzle in puzzles(&server, &format!("{query}&count=2&seed=3")) {
                        assert_eq!(puzzle["rules"]["sum"].is_null(), !shown);
                        let question = json!({"grid": puzzle["grid"], "rules": puzzle["rules"], "max_solutions": 2});
                        let reply = server.post("/solve", question).json();
                        assert_eq!(
                            (&reply["solutions"], &reply["unique"]),
                            (&json!([puzzle["solution"]]), &json!(true)),
                            "{query}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_puzzle_can_be_piped_to_the_solver() {
    let server = Server::start();
    let puzzle = puzzles(&server, "numbers=fractions&count=1&seed=1").remove(0);
    let reply = server.post("/solve", &puzzle).json();
    assert_eq!((&reply["grid"], &reply["solutions"][0]), (&puzzle["grid"], &puzzle["solution"]));
}

#[test]
fn the_total_is_shown_by_default_unless_the_level_needs_it_hidden() {
    let server = Server::start();
    for (difficulty, shown) in [("easy", true), ("medium", false)] {
        let reply =
            server.get(&format!("/worksheets?format=json&order=5&numbers=whole&difficulty={difficulty}")).json();
        assert_eq!((&reply["show_total"], reply["puzzles"][0]["rules"]["sum"].is_number()), (&json!(shown), shown));
    }
}

#[test]
fn no_puzzle_is_repeated_even_where_there_are_few() {
    let server = Server::start();
    let detail =
        server.get("/worksheets?order=3&numbers=normal&difficulty=medium&count=100").problem(422, "too-few-puzzles");
    assert!(detail.contains("`count` to 32"), "{detail}");
    let sheet = puzzles(&server, "order=3&numbers=normal&count=100&seed=1");
    assert_eq!(sheet.iter().map(|puzzle| puzzle["grid"].to_string()).collect::<BTreeSet<_>>().len(), 100);
}

#[test]
fn the_address_in_the_footer_prints_the_same_sheet_again() {
    let server = Server::start();
    let first = server.get("/worksheets?numbers=negative&order=4&count=5&format=svg");
    assert_eq!(first.header("cache-control"), "no-store");
    let (_, footer) = first.text().split_once("To print it again: ").unwrap();
    let address = footer.split('<').next().unwrap().replace("&amp;", "&");
    assert_eq!(server.get(&format!("{address}&format=svg")).text(), first.text());
}

#[test]
fn a_pdf_has_the_paper_asked_for_and_the_key_on_its_own_pages() {
    let server = Server::start();
    for (query, size, pages) in [("count=1", "595.28 841.89", 2), ("count=13&paper=letter", "612 792", 3)] {
        let reply = server.get(&format!("/worksheets?seed=7&numbers=decimals&{query}"));
        assert_eq!((reply.status, reply.header("content-type")), (200, "application/pdf"));
        assert_eq!(String::from_utf8_lossy(&reply.bytes).matches(&format!("0 0 {size}]")).count(), pages);
    }
}

#[test]
fn a_sheet_that_runs_out_of_time_says_so() {
    let reply = Server::start().get("/worksheets?order=5&difficulty=expert&count=100&seed=1&timeout_ms=1");
    assert_eq!(reply.json(), json!({"status": "timeout"}));
}

#[test]
fn a_title_stays_text() {
    let reply = Server::start().get("/worksheets?format=svg&title=%3Cb%3EZo%C3%AB%20%26%20co%3C/b%3E");
    assert!(reply.text().contains("&lt;b&gt;Zoë &amp; co&lt;/b&gt;"));
}

#[test]
fn options_out_of_range_are_refused_by_name() {
    let server = Server::start();
    for (option, value) in [("order", 2), ("order", 6), ("count", 0), ("count", 101), ("seed", 1_u64 << 53)] {
        assert!(server.get(&format!("/worksheets?{option}={value}")).problem(422, "out-of-range").contains(option));
    }
    assert!(server.get("/worksheets?paper=a3").problem(400, "bad-option").contains("letter"));
    server.get("/worksheets?format=csv").problem(422, "format-not-offered");
}
