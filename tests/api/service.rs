//! What every route shares: errors, headers, logs, metrics and the description.

use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, Server};

#[test]
fn unknown_routes_and_methods_get_the_error_body() {
    let server = Server::start();
    assert!(server.get("/nope").problem(404, "no-such-route").contains("/docs"));
    server.get("/docs/nope.js").problem(404, "no-such-route");
    let reply = server.get("/solve");
    reply.problem(405, "wrong-method");
    assert_eq!(reply.header("allow"), "POST");
}

#[test]
fn cors_is_open_by_default() {
    let (server, asking) = (Server::start(), [("origin", "https://a"), ("access-control-request-method", "POST")]);
    for (method, path) in [("OPTIONS", "/solve"), ("GET", "/nope")] {
        assert_eq!(server.send(method, path, &asking, b"").header("access-control-allow-origin"), "*");
    }
}

#[test]
fn a_request_id_is_kept_if_plain_and_appears_in_the_json_log() {
    let server = Server::with(&["--log-json"]);
    assert_eq!(server.send("GET", "/nope", &[("x-request-id", "abc-1")], b"").header("x-request-id"), "abc-1");
    let mut lines = server.log.iter().map(|line| serde_json::from_str::<Value>(&line).unwrap());
    let line = lines.find(|line| line["message"] == "answered").unwrap();
    assert_eq!((&line["id"], &line["uri"], &line["status"]), (&"abc-1".into(), &"/nope".into(), &404.into()));
    let replaced = server.send("GET", "/healthz", &[("x-request-id", "a\" b")], b"");
    assert!(replaced.header("x-request-id").parse::<u64>().is_ok());
}

#[test]
fn only_replies_of_some_size_are_compressed() {
    let server = Server::start();
    let encoding =
        |path| server.send("GET", path, &[("accept-encoding", "gzip")], b"").header("content-encoding").to_owned();
    assert_eq!([encoding("/openapi.json"), encoding("/healthz")], ["gzip", ""]);
}

#[test]
fn metrics_count_requests_and_searches() {
    let server = Server::start();
    server.post("/solve", r#"{"order":2}"#).json();
    for path in ["/dated/survey", "/dated/2001-02-10/best", "/squares/3", "/squares/3/4"] {
        server.get(path);
    }
    let reply = server.get("/metrics");
    for line in [
        r#"loshu_requests_total{route="/dated/survey",status="400"} 1"#,
        r#"loshu_requests_total{route="/dated/{date}/best",status="200"} 1"#,
        r#"loshu_requests_total{route="/squares/{n}",status="200"} 1"#,
        r#"loshu_requests_total{route="other",status="404"} 1"#,
        r#"loshu_requests_total{route="/solve",status="200"} 1"#,
        r#"loshu_request_duration_seconds_count{route="/solve"} 1"#,
        r#"loshu_searches_total{search="solve",outcome="unsolvable"} 1"#,
        "loshu_queue_depth 0",
    ] {
        assert!(reply.text().contains(line), "{line} is not in {}", reply.text());
    }
}

#[test]
fn the_health_command_follows_the_service() {
    let server = Server::start();
    let address = server.address.clone();
    let healthy = || Command::new(BINARY).args(["health", "--listen", &address]).output().unwrap().status.success();
    assert!(healthy());
    let full = Server::with(&["--max-connections", "1"]);
    let _only_connection = full.open("");
    assert!(!Command::new(BINARY).args(["health", "--listen", &full.address]).output().unwrap().status.success());
}

#[test]
fn the_openapi_file_is_not_stale() {
    let printed = String::from_utf8(Command::new(BINARY).arg("openapi").output().unwrap().stdout).unwrap();
    assert!(printed == include_str!("../../openapi/openapi.json"), "run: cargo run -- openapi > openapi/openapi.json");
    assert!(printed == Server::start().get("/openapi.json").text());
}

#[test]
fn the_reference_page_has_its_files() {
    let server = Server::start();
    let page = server.get("/docs");
    let files: Vec<_> = page.text().split('"').filter(|text| text.starts_with("/docs/")).collect();
    assert_eq!(files.len(), 4);
    assert!(files.iter().all(|file| !server.get(file).text().is_empty()));
}

#[test]
fn reports_are_text_only_when_format_says_so() {
    let server = Server::start();
    let grid = "2 7 6 / 9 5 1 / 4 3 8";
    for (route, words) in [("/validate", "Valid: "), ("/count", "1 solution\n"), ("/hint", "The square is full")] {
        let reply = server.post(&format!("{route}?format=text"), grid);
        assert!(reply.text().starts_with(words), "{}", reply.text());
        assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8");
        for accept in ["text/plain", "application/pdf"] {
            assert_eq!(server.send("POST", route, &[("accept", accept)], grid.as_bytes()).json()["grid"][0][0], 2);
        }
        server.post(&format!("{route}?format=pdf"), grid).problem(422, "format-not-offered");
        server.post(&format!("{route}?format=docx"), grid).problem(400, "bad-option");
    }
}

#[test]
fn the_document_lists_statuses_and_codes_and_all_that_it_refers_to() {
    let text = include_str!("../../openapi/openapi.json");
    let schemas = &serde_json::from_str::<serde_json::Value>(text).unwrap()["components"]["schemas"];
    assert_eq!(schemas["SolveStatus"]["enum"], serde_json::json!(["solved", "unsolvable", "timeout"]));
    let codes = schemas["ProblemDetails"]["properties"]["code"]["enum"].as_array().unwrap();
    assert!(codes.contains(&"unknown-option".into()) && codes.contains(&"busy".into()));
    for reference in text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(schemas[name].is_object(), "{name}");
    }
}

#[test]
fn each_get_says_how_long_it_may_be_kept() {
    let server = Server::start();
    let (an_hour, for_ever) = ("public, max-age=3600", "public, max-age=31536000, immutable");
    for (path, control) in [
        ("/squares/4?seed=1", for_ever),
        ("/daily/2025-01-01", for_ever),
        ("/daily", "public, must-revalidate"),
        ("/puzzles/a43c20728a3", an_hour),
        ("/puzzles/a43c20728a3/solution", an_hour),
        ("/puzzles?seed=1", an_hour),
        ("/worksheets?seed=1&count=1", an_hour),
        ("/dated/2001-02-10", an_hour),
        ("/dated/2001-02-10/best", an_hour),
        ("/puzzles", "no-store"),
        ("/dated/survey?from=2000-01-01&to=2399-12-31&timeout_ms=1", "no-store"),
        ("/puzzles/nonsense", "no-store"),
        ("/healthz", "no-store"),
        ("/openapi.json", "no-cache"),
        ("/docs", "no-cache"),
    ] {
        let reply = server.get(path);
        assert_eq!(reply.header("cache-control"), control, "{path}");
        assert!(reply.header("vary").contains("accept"), "{path}");
    }
    assert_eq!(server.post("/solve", r#"{"order":3}"#).header("cache-control"), "");
}

#[test]
fn accept_chooses_among_the_formats_that_a_route_has() {
    let server = Server::start();
    let ask = |path, lines: &[&str]| {
        server.send("GET", path, &Vec::from_iter(lines.iter().map(|&line| ("accept", line))), b"")
    };
    for (path, lines, media_type) in [
        ("/worksheets?count=1", &["text/plain, application/json"][..], "application/json"),
        ("/worksheets?count=1", &["text/plain", "image/*"], "image/svg+xml"),
        ("/worksheets?count=1", &["*/*"], "application/pdf"),
        ("/squares/3", &["text/*"], "text/plain; charset=utf-8"),
        ("/squares/3?format=latex", &["application/json"], "text/x-tex; charset=utf-8"),
    ] {
        assert_eq!(ask(path, lines).header("content-type"), media_type, "{path} {lines:?}");
    }
    ask("/worksheets", &["text/x-tex"]).problem(422, "format-not-offered");
}
