//! Bodies that their headers say are wrapped, and the headers that caches and browsers read.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::support::Server;

const SEMI_MAGIC: &str = "1 6 8\n9 2 4\n5 7 3\n";
const FORM: (&str, &str) = ("content-type", "multipart/form-data; boundary=xyz");
const GZIP: (&str, &str) = ("content-encoding", "gzip");

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// Each field's `Content-Disposition` parameters, and its content.
fn form(fields: &[(&str, &str)]) -> String {
    let part = |(names, content): &(&str, &str)| {
        format!("--xyz\r\nContent-Disposition: form-data; {names}\r\n\r\n{content}\r\n")
    };
    fields.iter().map(part).collect::<String>() + "--xyz--\r\n"
}

#[test]
fn a_form_gives_its_file_and_its_options() {
    let server = Server::start();
    let file = (r#"name="upload"; filename="a.sq""#, SEMI_MAGIC);
    let send = |fields: &[_]| server.send("POST", "/validate", &[FORM], form(fields).as_bytes());
    for grid in [file, (r#"name="grid""#, SEMI_MAGIC)] {
        let reply = send(&[(r#"name="kind""#, "semi-magic"), (r#"name="sum""#, ""), grid]).json();
        assert_eq!((&reply["valid"], &reply["grid"]), (&json!(true), &json!([[1, 6, 8], [9, 2, 4], [5, 7, 3]])));
    }
    send(&[file, (r#"name="knid""#, "magic")]).problem(400, "unknown-option");
    assert!(send(&[file, file]).problem(400, "repeated-option").contains("second grid"));
    server.send("POST", "/validate", &[FORM], SEMI_MAGIC.as_bytes()).problem(400, "broken-body");
}

#[test]
fn a_gzipped_body_is_unpacked_up_to_the_limit() {
    let server = Server::with(&["--max-body-bytes", "100000"]);
    let send = |headers: &[_], body: &[u8]| server.send("POST", "/validate", headers, body);
    let padded = |size| SEMI_MAGIC.to_owned() + &" ".repeat(size - SEMI_MAGIC.len());
    assert_eq!(send(&[GZIP], &gzip(&padded(100_000))).json()["semi_magic"], true);
    assert_eq!(send(&[GZIP, FORM], &gzip(&form(&[(r#"name="file""#, SEMI_MAGIC)]))).json()["semi_magic"], true);
    send(&[GZIP], &gzip(&padded(100_001))).problem(413, "body-too-large");
    assert!(send(&[GZIP], SEMI_MAGIC.as_bytes()).problem(400, "broken-body").contains("gzip"));
    assert!(send(&[("content-encoding", "br")], b"\x0b").problem(400, "broken-body").contains("br"));
}

#[test]
fn a_reply_has_one_vary_line_that_names_all_it_depends_on() {
    for (flags, expected) in
        [(&[][..], "accept, accept-encoding"), (&["--cors-origins", "https://a"], "accept, accept-encoding, origin")]
    {
        let reply = Server::with(flags).send("GET", "/squares/30", &[("accept-encoding", "gzip")], b"");
        assert_eq!(reply.header("content-encoding"), "gzip");
        assert_eq!(Vec::from_iter(reply.headers.get_all("vary")), [expected]);
    }
}

#[test]
fn each_listed_origin_is_allowed_however_it_was_typed() {
    let server = Server::with(&["--cors-origins", "https://a, https://b ,HTTPS://C/"]);
    for (origin, allowed) in [("https://a", true), ("https://b", true), ("https://c", true), ("https://d", false)] {
        let reply = server.send("GET", "/healthz", &[("origin", origin)], b"");
        assert_eq!(reply.header("access-control-allow-origin"), if allowed { origin } else { "" }, "{origin}");
    }
}
