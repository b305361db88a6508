//! The routes under `/dated`.

use serde_json::{Value, json};

use crate::support::Server;

#[test]
fn dates_have_their_known_counts() {
    let server = Server::start();
    for (date, count) in [("2001-02-10", 3), ("2003-05-04", 1), ("2026-12-25", 88_104), ("1887-12-22", 897_387)] {
        let reply = server.get(&format!("/dated/{date}")).json();
        assert_eq!((&reply["status"], &reply["count"]), (&json!("counted"), &json!(count)), "{date}");
        assert_eq!(reply["squares"].as_array().unwrap().len(), count.min(100));
    }
    let by_top = server.get("/dated?top=10,2,20,1").json();
    assert_eq!((&by_top["top"], &by_top["sum"]), (&json!([10, 2, 20, 1]), &json!(33)));
    assert_eq!(by_top["squares"], server.get("/dated/10%20Feb%202001").json()["squares"]);
    assert_eq!(server.post("/validate", &by_top["squares"][2]).json()["valid"], true);
}

#[test]
fn options_choose_the_top_row_and_the_page() {
    let server = Server::start();
    assert_eq!(server.get("/dated/2001-02-10?layout=mdy").json()["top"], json!([2, 10, 20, 1]));
    assert_eq!(server.get("/dated/2001-02-10?layout=ymd").json()["top"], json!([20, 1, 2, 10]));
    assert!(server.get("/dated/2012-12-12?top_repeats=true").json()["count"].as_u64().unwrap() > 0);
    let all = server.get("/dated/2026-12-25?limit=100000").json();
    let last = server.get("/dated/2026-12-25?offset=88100").json();
    assert_eq!(last["squares"].as_array().unwrap()[..], all["squares"].as_array().unwrap()[88_100..]);
    assert_eq!(last["count"], 88_104);
    assert!(server.get("/dated/2003-05-04?format=csv").text().starts_with("4,5,20,3\n"));
}

#[test]
fn no_square_comes_with_the_reason() {
    let server = Server::start();
    for (path, reason) in [
        ("/dated/2012-12-12", "repeats 12"),
        ("/dated/2003-02-01", "adds up to 26, less than 30"),
        ("/dated/2001-02-10?min=1", "adds up to 33, less than 34"),
        ("/dated/2000-12-25?min=1", "holds 0"),
        ("/dated?top=999,0,1,998", "bottom corners must add up to 0 + 1"),
        ("/dated/2000-06-07?format=svg", "exhaustive search"),
    ] {
        let reply = server.get(path).json();
        assert_eq!((&reply["count"], &reply["squares"]), (&json!(0), &json!([])), "{path}");
        assert!(reply["reason"].as_str().unwrap().contains(reason), "{reply}");
    }
}

#[test]
fn a_timeout_claims_no_count() {
    let server = Server::start();
    let reply = server.get("/dated?top=999,998,997,996&timeout_ms=1").json();
    assert_eq!((&reply["status"], &reply["count"]), (&json!("timeout"), &Value::Null));
    assert_eq!(reply["at_least"], reply["squares"].as_array().unwrap().len());
    assert_eq!(
        server.get("/dated/survey?from=1800-01-01&to=2199-12-31&timeout_ms=1&format=csv").json()["status"],
        "timeout"
    );
}

#[test]
fn bad_questions_are_refused_with_the_cause() {
    let server = Server::start();
    for (path, status, code, cause) in [
        ("/dated/10-02-2001", 400, "ambiguous-date", "2001-02-10 or 2001-10-02"),
        ("/dated/2001-02-30/best", 422, "no-such-date", "no day 30"),
        ("/dated/2001/02/10/best", 404, "no-such-route", "slashes"),
        ("/dated", 400, "missing-option", "`top`"),
        ("/dated?top=1,2,3", 400, "bad-option", "not four numbers"),
        ("/dated?top=1,2,3,1000", 422, "out-of-range", "0 to 999"),
        ("/dated?top=1,2,3,-4", 422, "out-of-range", "0 to 999"),
        ("/dated/2001-02-10?limit=100001", 422, "out-of-range", "`limit`"),
        ("/dated/survey?from=2001-01-01&to=2000-01-01", 422, "bad-range", "after"),
        ("/dated/survey?from=1800-01-01&to=2200-01-01", 422, "range-too-long", "146097"),
        ("/dated/survey?from=2000-01-01&to=soon", 400, "bad-date", "`to`"),
    ] {
        let detail = server.get(path).problem(status, code);
        assert!(detail.contains(cause), "{path}: {detail}");
    }
}

#[test]
fn a_survey_agrees_with_each_date_in_every_format() {
    let (server, path) = (Server::start(), "/dated/survey?from=2001-01-30&to=2001-02-11");
    let survey = server.get(path).json();
    let days = survey["dates"].as_array().unwrap();
    assert_eq!(days.len(), 13);
    for day in days {
        let alone = server.get(&format!("/dated/{}", day["date"].as_str().unwrap())).json();
        assert_eq!((&day["count"], &day["reason"]), (&alone["count"], &alone["reason"]));
    }
    let csv = server.get(&format!("{path}&format=csv"));
    let lines: Vec<_> = csv.text().lines().collect();
    assert_eq!((lines.len(), lines[0], lines[12]), (14, "date,count,reason", "2001-02-10,3,"));
    let map = server.get(&format!("{path}&format=svg"));
    assert!(
        map.text().contains("30 January 2001 to 11 February 2001") && map.text().contains("the top row repeats (4)")
    );
}

#[test]
fn every_date_has_a_best_square_that_owns_up_to_its_repeats() {
    let server = Server::start();
    for (date, compromise) in [
        ("1887-12-22", None),
        ("2012-12-12", Some("12 appears three times in the top row")),
        ("2000-06-07", Some("twice")),
    ] {
        let best = server.get(&format!("/dated/{date}/best")).json();
        assert_eq!(best["compromise"].is_null(), compromise.is_none());
        assert!(compromise.is_none_or(|words| best["compromise"].as_str().unwrap().contains(words)), "{best}");
        let report = server.post("/validate", &best).json();
        assert_eq!((&report["magic"], &report["distinct"]), (&json!(true), &json!(compromise.is_none())));
        let patterns: Vec<[[usize; 2]; 4]> = serde_json::from_value(best["patterns"].clone()).unwrap();
        let sum = |cells: &[[usize; 2]; 4]| {
            cells.iter().map(|&[row, col]| best["grid"][row][col].as_u64().unwrap()).sum::<u64>()
        };
        assert!(patterns.len() > 20 && patterns.iter().all(|cells| best["sum"] == sum(cells)));
    }
}

#[test]
fn a_card_spells_out_the_date_and_keeps_its_title_as_text() {
    let server = Server::start();
    let card = server.get("/dated/2001-02-10/best?format=svg&layout=mdy&title=%3Cb%3EZo%C3%AB%20%26%20%22Al%22");
    assert!(card.text().contains(">&lt;b&gt;Zoë &amp; \"Al\"</text>") && card.text().contains(">February 10, 2001<"));
    assert!(card.text().find(">MONTH<").unwrap() < card.text().find(">DAY<").unwrap());
    let pdf = server.get("/dated/2001-02-10/best?format=pdf");
    assert!(pdf.header("content-type") == "application/pdf" && pdf.bytes.starts_with(b"%PDF"));
}
