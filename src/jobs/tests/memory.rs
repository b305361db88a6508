//! Every job reserves its memory before it takes it.

use std::sync::Arc;

use jiff::Timestamp;

use super::meter::{Reading, measure};
use crate::budget::{Exhausted, UNRESERVED_BYTES};
use crate::jobs::catalog::{
    batch, count, daily, dated, figures, hint, puzzles, solutions, solve, squares, sudoku, validate, worksheets,
};
use crate::jobs::{Call, Given, Input, Interface, Job, Outlet};
use crate::model::Kind;
use crate::rng::Rng;

/// About a tenth of a second.
const WORK: u64 = 10_000_000;
const HUGE: i128 = 10_i128.pow(28);

struct Discard;

impl Outlet for Discard {
    fn send(&self, chunk: &mut Vec<u8>) -> Result<(), Exhausted> {
        chunk.clear();
        Ok(())
    }
}

/// `address` is a query, after the job's argument and a `?` if it takes one.
#[track_caller]
fn check(job: &Job, address: &str, body: &str) {
    let (argument, query) = match job.input {
        Input::Argument(_) => address.split_once('?').unwrap_or((address, "")),
        _ => ("", address),
    };
    let mut options = Given::default();
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
        options.insert(name.into(), text.into()).unwrap();
    }
    let (argument, now) = (Some(argument.to_owned()), Timestamp::from_second(1_800_000_000).unwrap());
    let call = Call { interface: Interface::Http, argument, options, body: body.as_bytes(), now };
    let mut request = None;
    let reading = measure(WORK, |budget| {
        budget.reserve(Job::reading_bytes(body.len())).unwrap();
        request = job.check(call).ok();
        request.iter_mut().for_each(|request| request.set_outlet(Arc::new(Discard)));
    });
    let running = measure(WORK, |budget| drop(request.map(|request| job.run(request, budget))));
    for Reading { most_unreserved, .. } in [reading, running] {
        assert!(
            most_unreserved <= UNRESERVED_BYTES as isize,
            "{}: {address} {body:.60} {reading:?} {running:?}",
            job.summary
        );
    }
}

/// A magic square of odd order with `base` added to each number, and about `gaps` empty cells in each line.
fn grid(order: usize, base: i128, gaps: usize) -> String {
    let mut rng = Rng::new(1);
    let mut cell = |row, col| match rng.below(order) < gaps {
        true => "_".to_owned(),
        false => {
            let (high, low) = ((row + col + order.div_ceil(2)) % order, (row + 2 * col + 1) % order);
            (base + (order * high + low + 1) as i128).to_string()
        }
    };
    Vec::from_iter((0..order).map(|row| Vec::from_iter((0..order).map(|col| cell(row, col))).join(" "))).join("\n")
}

#[test]
fn large_grids() {
    for job in [&validate::VALIDATE, &solve::SOLVE] {
        for kind in Kind::ALL {
            check(job, &format!("order=152&kind={}&values=1..50000", kind.name()), "");
            check(job, &format!("kind={}", kind.name()), &grid(151, 0, 0));
        }
        for values in ["normal", "distinct", &format!("{HUGE}..{}", HUGE + 50_000)] {
            let base = if values.len() > 20 { HUGE } else { 0 };
            [0, 5, 150].iter().for_each(|&gaps| check(job, &format!("values={values}"), &grid(151, base, gaps)));
        }
        check(job, &format!("order=150&values=distinct&sum={HUGE}"), "");
        check(job, "order=3&values=1..1000000&only=odd", "");
        for (order, base) in [(3, 0), (150, 0), (150, HUGE)] {
            let values = Vec::from_iter((1..=22_500).map(|value| (base + value).to_string())).join(",");
            check(job, "", &format!(r#"{{"order":{order},"values":[{values}]}}"#));
        }
    }
}

#[test]
fn unknowns_and_own_groups() {
    let mut rng = Rng::new(1);
    let mut term = || format!("{}*{}", rng.next_u64(), char::from(b'a' + rng.below(26) as u8));
    for every in [1, 2, 9] {
        let cell = |index| if index % every == 0 { [(); 7].map(|()| term()).join("+") } else { "_".into() };
        let body = Vec::from_iter((0..144).map(cell)).join(" ");
        check(&solve::SOLVE, "explain=true&kind=pandiagonal", &body);
        check(&validate::VALIDATE, "", &body);
    }
    check(&solve::SOLVE, "max_solutions=20000", "2x _ _ / _ _ _ / _ _ _");
    for (order, count, size) in [(12, 1000, 40), (100, 50, 500)] {
        let mut group = |_| {
            let cells = std::collections::BTreeSet::from_iter((0..size).map(|_| [rng.below(order), rng.below(order)]));
            serde_json::json!({"cells": cells, "sum": 1})
        };
        let groups = Vec::from_iter((0..count).map(&mut group));
        check(&solve::SOLVE, "values=any", &serde_json::json!({"order": order, "groups": groups}).to_string());
    }
}

#[test]
fn long_searches() {
    for job in [&solve::SOLVE, &count::COUNT] {
        for (order, gaps) in [(7, 7), (11, 8), (15, 4), (63, 30), (99, 5)] {
            check(job, "", &grid(order, 0, gaps));
        }
        check(job, "values=1..100000", &grid(99, 0, 5));
        check(job, "values=any&kind=associative", &grid(99, 0, 90));
        for query in [
            "order=6&values=1..60",
            "order=8&kind=most-perfect",
            "order=31&kind=pandiagonal&values=1..2000",
            "order=24&kind=most-perfect&values=any",
            "order=6&values=1..100000&operation=product",
            "order=20&values=1..1000&repeats=true",
            "order=5&kind=bimagic&values=1..60",
        ] {
            check(job, query, "");
        }
    }
    check(&hint::HINT, "order=100&kind=associative&values=any", "");
    check(&sudoku::SOLVE, "order=25&magic_boxes=[[0,0],[5,5],[10,10],[15,15],[20,20],[0,5],[0,10]]", "");
}

#[test]
fn figures_and_markings() {
    for job in [&figures::SOLVE, &figures::COUNT, &figures::VALIDATE] {
        for query in
            ["figure=cube&order=40", "figure=star&order=100&values=any", "figure=hexagon&order=20&values=1..3000"]
        {
            check(job, query, "");
        }
        for (cells, values) in [(150, "distinct"), (10_000, "normal")] {
            let lines =
                Vec::from_iter((0..1000).map(|line| Vec::from_iter((0..100).map(|step| (10 * line + step) % cells))));
            check(job, &format!("values={values}"), &serde_json::json!({"lines": lines}).to_string());
        }
        check(job, "figure=cube", &"1,".repeat(125_000)[..249_999]);
    }
    for format in ["json", "text", "svg", "pdf"] {
        ["cube?order=21", "cube?order=40"]
            .iter()
            .for_each(|it| check(&figures::NAMED, &format!("{it}&format={format}"), ""));
    }
    let path = |length: usize| Vec::from_iter((0..length).map(|step| [step / 25, step % 25]));
    let each = |item: &dyn Fn(usize) -> serde_json::Value, count| Vec::from_iter((0..count).map(item));
    for (name, items) in [
        ("cages", each(&|index| serde_json::json!({"cells": path(1 + index % 25), "sum": index / 5}), 2000)),
        ("sums", each(&|_| serde_json::json!({"cells": path(625), "sum": 8125}), 150)),
        ("whispers", each(&|_| serde_json::json!({"cells": path(600), "gap": 1}), 150)),
        ("sandwiches", each(&|index| serde_json::json!({"row": index % 25, "sum": index / 7}), 2000)),
    ] {
        check(&sudoku::COUNT, "order=25&candidates=true", &serde_json::json!({name: items}).to_string());
    }
}

#[test]
fn long_replies() {
    for format in ["json", "text", "svg", "pdf"] {
        for (job, address) in [
            (&solve::SOLVE, "order=4&max_solutions=7000"),
            (&solve::SOLVE, &format!("order=3&values=any&sum={HUGE}&max_solutions=1000")),
            (&solve::SOLVE, "order=1&values=any&max_solutions=10000"),
            (&sudoku::SOLVE, "order=9&max_solutions=1000"),
            (&squares::SQUARES, &format!("100?sum={HUGE}&shade=true&path=true")),
            (&squares::SQUARES, "400?seed=1"),
            (&dated::BY_DATE, "1887-12-22?limit=20000"),
            (&dated::SURVEY, "from=2000-01-01&to=2009-12-31"),
            (&worksheets::WORKSHEETS, "order=5&count=100&seed=1"),
            (&worksheets::WORKSHEETS, "order=7&count=100&difficulty=expert&seed=1&key=working"),
            (&worksheets::WORKSHEETS, "figure=star&numbers=mixed&count=100&per_page=1&seed=1"),
            (&daily::TODAY, "from=2026-12-01&to=2026-12-07"),
            (&daily::ON_DATE, "2026-12-01?"),
            (&puzzles::NEW, "order=7&difficulty=expert&seed=1&edition=2"),
        ] {
            check(job, &format!("{address}&format={format}"), "");
        }
    }
}

#[test]
fn many_squares() {
    for query in [
        "order=5&kind=associative",
        "order=8&kind=semi-magic&format=text",
        "order=1&values=1..100000000&format=csv",
        "order=4&values=1..1000&only=odd&part=2/3",
        "order=6&part=500/1000000&up_to_symmetry=true",
        "order=60&part=1/2",
    ] {
        check(&solutions::SOLUTIONS, query, "");
    }
    check(&solutions::SOLUTIONS, "format=csv&up_to_symmetry=true", &grid(151, 0, 1));
    check(&batch::BATCH, "", &"1 2\n3 4\n\n".repeat(50_000));
    check(&batch::BATCH, "", &format!("r1c1\n{}", "1\n".repeat(200_000)));
    check(&batch::BATCH, "", &(grid(151, HUGE, 0) + "\n\n").repeat(3));
}

#[test]
fn refusals() {
    check(&sudoku::SOLVE, "order=1000", "");
    for paths in [190_000, 300_000] {
        check(&sudoku::SOLVE, "", &format!(r#"{{"order":9,"thermos":[{}[]]}}"#, "[],".repeat(paths)));
    }
    check(&validate::VALIDATE, "", "1000 1\n1 1 1\n");
    for text in ["1\n", "1 ", ",", "[", "\n\t"] {
        check(&validate::VALIDATE, "", &text.repeat(200_000));
    }
}
