//! Each limit at its edge, and clients that misbehave.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::support::{FIVE1, Server};

/// A count that outlasts any test.
const ENDLESS: &str = "POST /count?order=7 HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

fn until_closed(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

fn await_metrics(server: &Server, lines: &[&str]) {
    for _ in 0..3000 {
        let metrics = server.get("/metrics");
        if lines.iter().all(|wanted| metrics.text().lines().any(|line| line == *wanted)) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the metrics never showed {lines:?}");
}

#[test]
fn each_option_is_taken_at_its_limit_and_refused_past_it() {
    let server = Server::start();
    let [digits, places, letters] = [("9", 30), ("0", 17), ("a", 120)].map(|(text, times)| text.repeat(times));
    for (within, past, code) in [
        ("/validate?order=1000".to_owned(), "/validate?order=1001".to_owned(), "order-out-of-range"),
        ("/solve?order=2&max_solutions=500000".into(), "/solve?order=2&max_solutions=500001".into(), "out-of-range"),
        ("/solve?order=3&timeout_ms=60000".into(), "/solve?order=3&timeout_ms=60001".into(), "out-of-range"),
        ("/solve?order=3&seed=9007199254740991".into(), "/solve?order=3&seed=9007199254740992".into(), "out-of-range"),
        (format!("/validate?order=3&sum={digits}"), format!("/validate?order=3&sum={digits}9"), "number-too-large"),
        (
            format!("/validate?order=3&sum=0.{places}1"),
            format!("/validate?order=3&sum=0.{places}01"),
            "number-too-large",
        ),
        (format!("/solve?order=3&title={letters}"), format!("/solve?order=3&title={letters}a"), "title-too-long"),
        ("/solve?order=100&format=svg".into(), "/solve?order=101&format=svg".into(), "too-large-to-draw"),
    ] {
        assert_eq!(server.post(&within, "").status, 200, "{within}");
        server.post(&past, "").problem(422, code);
    }
}

#[test]
fn a_body_past_the_limit_is_refused_with_or_without_a_length() {
    let server = Server::with(&["--max-body-bytes", "100"]);
    assert_eq!(server.post("/validate", format!("{:100}", "[[1]]")).json()["valid"], true);
    server.post("/validate", format!("{:101}", "[[1]]")).problem(413, "body-too-large");
    let head = "POST /validate HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n";
    assert!(until_closed(server.open(&format!("{head}65\r\n{:101}\r\n", "[[1]]"))).contains("body-too-large"));
}

#[test]
fn deep_nesting_is_refused() {
    let server = Server::start();
    let nest = format!("{}{}", "[".repeat(200_000), "]".repeat(200_000));
    server.post("/solve", format!(r#"{{"grid":{nest}}}"#)).problem(400, "bad-number");
    server.post("/solve", format!(r#"{{"order":3,"values":{nest}}}"#)).problem(400, "bad-number");
}

#[test]
fn a_connection_past_the_limit_gets_a_503() {
    let server = Server::with(&["--max-connections", "2"]);
    let _idle = server.open("");
    assert_eq!(server.get("/healthz").status, 200);
    let reply = until_closed(server.open("GET /healthz HTTP/1.1\r\nHost: x\r\nOrigin: https://a\r\n\r\n"));
    assert!(reply.contains("\"crowded\"") && reply.contains("access-control-allow-origin: *"), "{reply}");
}

#[test]
fn clients_that_stall_are_dropped() {
    let server = Server::with(&["--client-timeout-ms", "200"]);
    assert_eq!(until_closed(server.open("GET /healthz HT")), "");
    let body = server.open("POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n[[");
    assert!(until_closed(body).contains("body-too-slow"));
    let mut reader = server.open("GET /squares/10000 HTTP/1.1\r\nHost: x\r\n\r\n");
    reader.read_exact(&mut [0; 100]).unwrap();
    await_metrics(&server, &["loshu_connections 1", "loshu_slots_busy 0"]);
}

#[test]
fn a_full_queue_turns_away_only_long_work_and_empties_when_its_clients_leave() {
    let server = Server::with(&["--slots", "1", "--queue", "1"]);
    let clients = [server.open(ENDLESS), server.open(ENDLESS)];
    await_metrics(&server, &["loshu_slots_busy 1", "loshu_queue_depth 1"]);
    let excess = server.post("/count?order=7", "");
    excess.problem(503, "busy");
    assert_eq!(excess.header("retry-after"), "1");
    assert_eq!(server.post("/solve", FIVE1).json()["status"], "solved");
    for path in [
        "/healthz",
        "/daily",
        "/daily/2025-03-02",
        "/dated/2001-02-10",
        "/squares/8",
        "/squares/30?format=pdf",
        "/squares/200?seed=1",
        "/worksheets?order=5&count=100",
    ] {
        assert_eq!(server.get(path).status, 200, "{path}");
    }
    assert_eq!(server.post("/count", r#"{"order":400,"timeout_ms":1}"#).json()["status"], "timeout");
    drop(clients);
    await_metrics(&server, &["loshu_slots_busy 0", "loshu_queue_depth 0"]);
}

#[test]
fn a_client_that_leaves_is_noticed_whatever_it_sent_after_its_request() {
    let server = Server::with(&["--max-timeout-ms", "600000"]);
    let search = ENDLESS.replace("order=7", "order=7&timeout_ms=600000").replace("Connection: close\r\n", "");
    for (at_once, later) in [("\r\n", ""), ("", "\r\n"), (&search[..], ""), ("\r\n", &search[..])] {
        let mut client = server.open(&(search.clone() + at_once));
        await_metrics(&server, &["loshu_slots_busy 1"]);
        client.write_all(later.as_bytes()).unwrap();
        drop(client);
        await_metrics(&server, &["loshu_slots_busy 0"]);
    }
}

#[test]
fn what_the_memory_budget_has_no_room_for_gets_a_503() {
    let server = Server::with(&["--max-memory-bytes", "20000000"]);
    for (path, body) in
        [("/solve?order=1000", String::new()), ("/validate", "[[1]]".to_owned() + &" ".repeat(19_000_000))]
    {
        let reply = server.post(path, body);
        assert!(reply.problem(503, "crowded").contains("memory"));
        assert_eq!(reply.header("retry-after"), "1");
    }
    assert_eq!(server.post("/solve?order=100", "").json()["status"], "solved");
}

#[test]
fn a_list_past_the_limit_is_refused_before_it_is_read() {
    let thermos = format!(r#"{{"order":9,"thermos":[{}"#, "[],".repeat(200_001));
    Server::start().post("/sudoku/solve", thermos + r#""no path"]}"#).problem(422, "out-of-range");
}

#[cfg(unix)]
#[test]
fn the_limit_on_connections_fits_the_file_descriptors() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -n 128; exec "$0" "$@""#, crate::support::BINARY]);
    let server = Server::launch(shell, &["--client-timeout-ms", "600000"]);
    assert!(server.log.recv().unwrap().contains("128 open files allow 80 connections"));
    let _idle: Vec<_> = (0..140).map(|_| server.open("")).collect();
    server.get("/healthz").problem(503, "crowded");
}

#[cfg(unix)]
#[test]
fn sigterm_ends_running_and_queued_searches_with_their_timeout_reply() {
    let mut server = Server::with(&["--slots", "1"]);
    let clients = [server.open(ENDLESS), server.open(ENDLESS)];
    await_metrics(&server, &["loshu_slots_busy 1", "loshu_queue_depth 1"]);
    let kill = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    for client in clients {
        assert!(until_closed(client).contains(r#""status":"timeout""#));
    }
    assert!(server.process.wait().unwrap().success());
}
