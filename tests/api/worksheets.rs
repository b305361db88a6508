//! Worksheets: what a teacher asks for, and what comes out of the printer.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::Server;

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

fn puzzles(server: &Server, query: &str) -> Vec<Value> {
    serde_json::from_value(server.get(&format!("/worksheets?format=json&{query}")).json()["puzzles"].take()).unwrap()
}

/// A number of a reply as a float, which is exact enough to compare small fractions.
fn value(number: &Value) -> f64 {
    let fraction = number.as_str().and_then(|text| text.split_once('/'));
    fraction.map_or_else(|| number.as_f64().unwrap(), |(a, b)| a.parse::<f64>().unwrap() / b.parse::<f64>().unwrap())
}

fn values(cells: &Value) -> Vec<f64> {
    cells.as_array().map_or_else(|| vec![value(cells)], |items| items.iter().flat_map(values).collect())
}

/// Sends what the pupil sees to the solver, and gives the numbers of the key, which must be the only solution.
fn solve_again(server: &Server, puzzle: &Value) -> Vec<f64> {
    let (route, field) = if puzzle["cells"].is_null() { ("/solve", "grid") } else { ("/figures/solve", "cells") };
    let reply = server.post(route, json!({field: puzzle[field], "rules": puzzle["rules"], "max_solutions": 2})).json();
    assert_eq!((&reply["unique"], &reply["unknowns"]), (&json!(true), &puzzle["unknowns"]), "{puzzle}");
    assert_eq!(values(&reply["solutions"]), values(&puzzle["solution"]), "{puzzle}");
    values(&puzzle["solution"])
}

#[test]
fn every_kind_of_worksheet_is_solved_from_its_rules_to_exactly_its_key() {
    let server = Server::start();
    let sorts = ["normal", "whole", "negative", "decimals", "fractions", "money", "mixed", "algebra", "products"];
    for (edition, orders, sorts) in [(1, 3..=5, &sorts[..5]), (2, 3..=7, &sorts[..])] {
        for (order, &numbers) in orders.flat_map(|order| sorts.iter().map(move |numbers| (order, numbers))) {
            for (level, shown) in LEVELS.into_iter().flat_map(|level| [(level, true), (level, false)]) {
                let query =
                    format!("edition={edition}&order={order}&numbers={numbers}&difficulty={level}&show_total={shown}");
                let impossible = match (numbers, order, level) {
                    ("algebra", ..) => level == "hard" && shown,
                    ("products", 6.., _) | (_, 3, "expert") | ("normal", 3, "hard") => true,
                    (_, 5.., "medium") => shown && numbers != "normal",
                    _ => false,
                };
                if impossible {
                    server.get(&format!("/worksheets?{query}")).problem(422, "no-such-puzzle");
                    continue;
                }
                for puzzle in puzzles(&server, &format!("{query}&count=2&seed=3")) {
                    let total = &puzzle["rules"][if numbers == "products" { "product" } else { "sum" }];
                    assert_eq!(total, if shown { &puzzle["total"] } else { &Value::Null });
                    solve_again(&server, &puzzle);
                }
            }
        }
    }
}

#[test]
fn so_is_every_kind_of_figure() {
    let server = Server::start();
    for (form, levels) in [
        ("triangle", "easy,medium"),
        ("triangle&show_total=false", "easy,medium"),
        ("triangle&order=4", "easy,medium,hard,expert"),
        ("vee", "easy,medium"),
        ("vee&order=5&show_total=false", "easy"),
        ("star", "easy,medium,hard,expert"),
        ("star&order=7&show_total=false", "easy,medium,hard"),
    ] {
        for numbers in ["normal", "whole", "negative", "decimals", "fractions", "money", "mixed"] {
            let sheet =
                puzzles(&server, &format!("figure={form}&difficulty={levels}&numbers={numbers}&count=4&seed=3"));
            assert_eq!(sheet[3]["difficulty"].as_str(), levels.split(',').next_back());
            sheet.iter().for_each(|puzzle| _ = solve_again(&server, puzzle));
        }
    }
}

#[test]
fn a_sheet_keeps_within_its_bounds() {
    let server = Server::start();
    let any = f64::INFINITY;
    for (query, sort, numbers, totals, step) in [
        ("max_sum=20", "whole", 1.0..=any, 0.0..=20.0, 1.0),
        ("max_sum=12", "whole", 0.0..=any, 0.0..=12.0, 1.0),
        ("min=100&max=200&order=7", "whole", 100.0..=200.0, 0.0..=any, 1.0),
        ("sum=100&order=4&step=2", "whole", 0.0..=any, 100.0..=100.0, 2.0),
        ("min=-10&max=10", "negative", -10.0..=10.0, -any..=any, 1.0),
        ("sum=0", "negative", -any..=any, 0.0..=0.0, 1.0),
        ("step=0.25&max=5", "decimals", 0.0..=5.0, 0.0..=any, 0.25),
        ("max=%245&step=0.5", "money", 0.0..=5.0, 0.0..=any, 0.5),
        ("denominator=8&max=1", "fractions", 0.0..=1.0, 0.0..=any, 0.125),
        ("numbers=mixed&denominator=4&sum=9", "mixed", 0.0..=any, 9.0..=9.0, 0.25),
        ("numbers=algebra&max=15", "algebra", 0.0..=15.0, 0.0..=any, 1.0),
        ("numbers=products&max=150&max_sum=2000&step=2", "products", 1.0..=150.0, 0.0..=2000.0, 2.0),
        ("numbers=products&min=3&sum=5832", "products", 3.0..=any, 5832.0..=5832.0, 1.0),
        ("figure=vee&max_sum=10", "whole", 1.0..=any, 0.0..=10.0, 1.0),
        ("figure=star&numbers=normal&max=12", "normal", 1.0..=12.0, 26.0..=26.0, 1.0),
    ] {
        let sheet = server.get(&format!("/worksheets?format=json&count=20&{query}&seed=5")).json();
        assert_eq!((&sheet["numbers"], &sheet["edition"]), (&json!(sort), &json!(2)), "{query}");
        for puzzle in sheet["puzzles"].as_array().unwrap() {
            let is_within = |number: &f64| numbers.contains(number) && number % step == 0.0;
            assert!(solve_again(&server, puzzle).iter().all(is_within), "{query}: {puzzle}");
            assert!(totals.contains(&value(&puzzle["total"])), "{query}: {puzzle}");
        }
    }
}

#[test]
fn bounds_that_no_puzzle_can_meet_say_what_to_loosen() {
    let server = Server::start();
    for (query, advice) in [
        ("max_sum=10", "is at least 12. Raise `max_sum`."),
        ("sum=20", "Set `sum` to 18 or 21."),
        ("numbers=money&sum=1", "Set `sum` to £0.90 or £1.05."),
        ("sum=100&max_sum=100", "Set `sum` to 99."),
        (
            "numbers=normal&max=20&sum=30",
            "up to 9, the total of a 3×3 square is at most 15. Lower `sum` or change `numbers`.",
        ),
        ("numbers=whole&max=2.5", "Raise `max` or change `numbers`."),
        ("min=10&max=12", "Raise `max` or lower `min`."),
        ("min=10&max=5", "Raise `max`, or lower `min`."),
        ("order=4&sum=39&max=17", "is at most 38. Lower `sum` or raise `max`."),
        ("step=5&max=30", "Raise `max` or lower `step`."),
        ("denominator=4&max=1", "choose a larger `denominator`."),
        ("numbers=negative&min=0", "Lower `min`"),
        ("numbers=whole&step=0.5", "`step` must be a whole number"),
        ("numbers=normal&sum=18", "change `numbers`."),
        ("numbers=products&max=30", "from 1 to 36, and the product 216. Change `max`."),
        ("figure=star&order=5", "Change `numbers` or `order`."),
        ("figure=vee&difficulty=hard", "Change `difficulty`"),
        ("figure=vee&numbers=algebra", "change `figure`."),
    ] {
        let detail = server.get(&format!("/worksheets?{query}")).problem(422, "no-such-puzzle");
        assert!(detail.contains(advice), "{query}: {detail}");
    }
}

#[test]
fn only_a_seed_with_released_options_keeps_edition_1() {
    let server = Server::start();
    for (query, edition) in [
        ("seed=1&order=5&numbers=fractions&difficulty=hard&title=A&paper=letter", 1),
        ("edition=1", 1),
        ("seed=1&edition=1&key=working", 1),
        ("", 2),
        ("seed=1&edition=2", 2),
        ("seed=1&order=6", 2),
        ("seed=1&numbers=money", 2),
        ("seed=1&difficulty=easy,medium", 2),
        ("seed=1&max=50", 2),
        ("seed=1&key=none", 2),
    ] {
        assert_eq!(server.get(&format!("/worksheets?format=json&{query}")).json()["edition"], edition, "{query}");
    }
    assert!(server.get("/worksheets?edition=1&max=50").problem(422, "conflicting-options").contains("`max`"));
}

#[test]
fn the_working_in_the_key_is_in_the_sheets_notation() {
    let server = Server::start();
    for (query, wanted, unwanted) in [
        ("numbers=money&currency=euro&sum=3", "€3.00", "£"),
        ("numbers=mixed&denominator=4&sum=7.5", "7 2/4", "30/4"),
        ("numbers=negative", "−", "-"),
        ("numbers=algebra", "x = ", "choice"),
    ] {
        let puzzle = puzzles(&server, &format!("{query}&key=working&count=1&seed=1")).remove(0);
        let words =
            String::from_iter(puzzle["steps"].as_array().unwrap().iter().map(|step| step["explanation"].to_string()));
        assert!(words.contains(wanted) && !words.replace("top-", "").contains(unwanted), "{words}");
    }
}

#[test]
fn the_working_ends_on_the_fraction_in_the_key_and_uses_no_rule_that_is_not_printed() {
    let server = Server::start();
    for puzzle in puzzles(&server, "numbers=fractions&key=working&count=60&seed=1") {
        for step in puzzle["steps"].as_array().unwrap() {
            let value = step["value"].to_string().replace('"', "");
            assert!(step["explanation"].as_str().unwrap().ends_with(&format!(" {value}.")), "{step}");
        }
    }
    for level in LEVELS {
        let query = format!("/worksheets?numbers=algebra&difficulty={level}&key=working&count=30&seed=1&format=json");
        let sheet = server.get(&query).json();
        assert!(
            !sheet["puzzles"].to_string().contains("centre") || sheet["tips"].to_string().contains("centre"),
            "{level}"
        );
    }
}

#[test]
fn awkward_bounds_still_give_a_varied_sheet() {
    let server = Server::start();
    for query in [
        "numbers=money&step=1&max=20",
        "order=4&sum=60",
        "sum=30/7",
        "sum=1/6",
        "order=5&sum=1/3",
        "figure=triangle&numbers=negative&sum=1000",
    ] {
        let sheet = puzzles(&server, &format!("{query}&count=6&seed=1"));
        let sets =
            sheet.iter().map(|puzzle| BTreeSet::from_iter(solve_again(&server, puzzle).iter().map(|it| it.to_bits())));
        assert_eq!(BTreeSet::from_iter(sets).len(), 6, "{query}");
        assert_eq!(
            query.contains("negative"),
            sheet.iter().all(|it| values(&it["solution"]).iter().any(|&it| it < 0.0))
        );
    }
}

#[test]
fn every_puzzle_in_halves_shows_one() {
    let sheet = puzzles(&Server::start(), "numbers=mixed&step=1/2&count=60&seed=1");
    assert!(sheet.iter().all(|puzzle| puzzle["grid"].to_string().contains("/2")));
}

#[test]
fn a_page_too_crowded_to_read_is_refused() {
    let (server, sheet) = (Server::start(), "/worksheets?figure=star&numbers=mixed&count=24&seed=3&per_page=");
    let detail = server.get(&format!("{sheet}24")).problem(422, "too-large-to-draw");
    let most = detail.trim_end_matches('.').rsplit(' ').next().unwrap();
    assert_eq!(server.get(&format!("{sheet}{most}")).status, 200);
}

#[test]
fn a_csv_has_each_puzzle_and_answer_in_cells_that_a_spreadsheet_keeps() {
    let server = Server::start();
    let query = "denominator=8&count=2&seed=1&title=%3DA1";
    let reply = server.get(&format!("/worksheets?{query}&format=csv"));
    assert!(
        reply.header("content-disposition").contains("magic-squares-1.csv") && reply.text().starts_with("'=A1,,\n")
    );
    let lines = Vec::from_iter(reply.text().lines());
    for (number, puzzle) in (1..).zip(puzzles(&server, query)) {
        for (caption, field) in [("\"Puzzle", "grid"), ("Answer", "solution")] {
            let start = lines.iter().position(|line| line.starts_with(&format!("{caption} {number}"))).unwrap();
            let cell = |cell: &Value| cell.as_str().map(|fraction| format!("0 {fraction}")).unwrap_or_default();
            let row = |row: &Value| Vec::from_iter(row.as_array().unwrap().iter().map(cell)).join(",");
            assert_eq!(lines[start + 1..start + 4], Vec::from_iter(puzzle[field].as_array().unwrap().iter().map(row)));
        }
    }
    assert!(!server.get(&format!("/worksheets?{query}&format=csv&key=none")).text().contains("Answer"));
}

#[test]
fn a_puzzle_can_be_piped_to_the_solver() {
    let server = Server::start();
    for (query, route) in [
        ("numbers=fractions", "/solve"),
        ("numbers=algebra&key=working", "/solve"),
        ("figure=star&key=working", "/figures/solve"),
    ] {
        let puzzle = puzzles(&server, &format!("{query}&count=1&seed=1")).remove(0);
        let reply = server.post(route, &puzzle).json();
        assert_eq!((&reply["grid"], &reply["solutions"][0]), (&puzzle["grid"], &puzzle["solution"]));
    }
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
fn a_pdf_has_the_paper_asked_for_and_the_key_on_its_own_pages() {
    let server = Server::start();
    for (query, size, pages) in [
        ("count=1", "595.28 841.89", 2),
        ("count=13&paper=letter", "612 792", 3),
        ("count=6&per_page=2&key=none", "595.28 841.89", 3),
        ("count=6&per_page=2&key=only", "595.28 841.89", 1),
    ] {
        let reply = server.get(&format!("/worksheets?seed=7&numbers=whole&{query}"));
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
    for (option, value) in
        [("order", 2), ("order", 8), ("per_page", 0), ("count", 0), ("count", 101), ("seed", 1_u64 << 53)]
    {
        assert!(server.get(&format!("/worksheets?{option}={value}")).problem(422, "out-of-range").contains(option));
    }
    assert!(server.get("/worksheets?paper=a3").problem(400, "bad-option").contains("letter"));
    server.get("/worksheets?max=1e10").problem(422, "out-of-range");
    server.get("/worksheets?format=sq").problem(422, "format-not-offered");
}
