//! How the pages are served. What they do is tested in `tests/browser`.

use std::fs;

use crate::support::Server;

#[test]
fn each_page_is_whole_under_a_strict_policy_whatever_its_query() {
    let server = Server::start();
    for path in ["/", "/solver", "/worksheet", "/card"] {
        let reply = server.get(&format!("{path}?utm_source=chat&%ff"));
        assert_eq!(reply.header("content-type"), "text/html; charset=utf-8");
        let policy = reply.header("content-security-policy");
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"), "{policy}");
        assert!(reply.text().contains(&format!(r#"<a href="{path}" aria-current="page">"#)));
        assert!(!reply.text().contains('{'), "{path} has a gap in its layout");
    }
}

#[test]
fn every_script_style_and_picture_in_the_source_is_served() {
    let server = Server::start();
    let folders = fs::read_dir("src/web").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    for file in folders.flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path()) {
        let media_type = match file.extension().and_then(|extension| extension.to_str()) {
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("svg") => "image/svg+xml",
            _ => continue,
        };
        let reply = server.get(&format!("/assets/{}", file.strip_prefix("src/web").unwrap().display()));
        assert_eq!(reply.text(), fs::read_to_string(&file).unwrap());
        assert!(reply.header("content-type").starts_with(media_type), "{}", file.display());
    }
    server.get("/assets/mod.rs").problem(404, "no-such-route");
}

#[test]
fn a_browser_must_revalidate_and_gets_a_304_only_for_the_same_content() {
    let server = Server::start();
    let game = server.get("/");
    assert_eq!(game.header("cache-control"), "no-cache");
    let held = [("if-none-match", game.header("etag"))];
    let unchanged = Server::start().send("GET", "/", &held, b"");
    assert_eq!((unchanged.status, unchanged.header("etag")), (304, game.header("etag")));
    assert_eq!(server.send("GET", "/solver", &held, b"").status, 200);
}
