//! The jobs as commands.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{BINARY, FIVE1, Server};

const LO_SHU: &str = "2 7 6\n9 5 1\n4 3 8\n";
const SEMI_MAGIC: &str = "1 6 8 / 9 2 4 / 5 7 3";

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that reads no input may have ended already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:?}");
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).expect(&self.err)
    }
}

/// Runs the words of `line` with `input` piped in.
fn loshu(line: &str, input: &str) -> Ran {
    Ran::of(Command::new(BINARY).args(line.split_whitespace()), input)
}

/// A folder that holds these files and no others.
fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    folder
}

#[test]
fn json_is_the_routes_reply_for_every_job() {
    let server = Server::start();
    for (line, route, body) in [
        ("squares 3 --start -4 --step 1/2", "/squares/3?start=-4&step=1/2", ""),
        ("squares 200", "/squares/200", ""),
        ("validate", "/validate", SEMI_MAGIC),
        ("solve --kind semi-magic --max-solutions 2", "/solve?kind=semi-magic&max_solutions=2", FIVE1),
        ("solve --values any --explain", "/solve?values=any&explain=true", "_ 19 96 / 1 _ _ / _ _ _"),
        ("solve", "/solve", SEMI_MAGIC),
        ("count -", "/count", r#"{"order":4,"kind":"pandiagonal"}"#),
        ("hint", "/hint", "_ 3 _ / 1 5 9 / _ 7 _"),
        ("dated 2012-12-12", "/dated/2012-12-12", ""),
        ("dated --top 10,2,20,1 --limit 2", "/dated?top=10,2,20,1&limit=2", ""),
        ("dated best 1887-12-22 --layout mdy", "/dated/1887-12-22/best?layout=mdy", ""),
        ("dated 1887-12-22 --layout mdy best", "/dated/1887-12-22/best?layout=mdy", ""),
        ("dated survey --from 2001-02-01 --to 2001-02-12", "/dated/survey?from=2001-02-01&to=2001-02-12", ""),
        ("daily 2025-01-06", "/daily/2025-01-06", ""),
        ("puzzles --seed 7", "/puzzles?seed=7", ""),
        ("puzzles a45t009b315a", "/puzzles/a45t009b315a", ""),
        ("puzzles a45t009b315a solution", "/puzzles/a45t009b315a/solution", ""),
        (
            "worksheets --seed 7 --numbers whole --show-total false",
            "/worksheets?seed=7&numbers=whole&show_total=false&format=json",
            "",
        ),
        ("sudoku solve --magic-boxes [[3,3]]", "/sudoku/solve?magic_boxes=[[3,3]]", r#"{"order":9}"#),
    ] {
        let asked = if body.is_empty() { server.get(route) } else { server.post(route, body) };
        let [printed, served] =
            [loshu(&format!("{line} --format json"), body).json(), asked.json()].map(|mut reply| {
                reply.as_object_mut().unwrap().remove("stats");
                reply
            });
        assert_eq!(printed, served, "{line}");
    }
}

#[test]
fn other_formats_are_the_routes_too() {
    let server = Server::start();
    for format in ["text", "sq", "csv", "svg", "pdf"] {
        let printed = Command::new(BINARY).args(["squares", "5", "--shade", "--format", format]).output().unwrap();
        assert!(printed.stdout == server.get(&format!("/squares/5?shade=true&format={format}")).bytes, "{format}");
    }
}

/// The command for each route that runs a job, and the route's parameters.
fn operations() -> Vec<(String, Vec<Value>)> {
    let document = loshu("openapi", "").json();
    let operation = |(path, methods): (&String, &Value)| {
        let words: Vec<_> = path.split('/').filter(|word| !word.starts_with('{')).collect();
        Some((words.join(" "), methods.as_object()?.values().next()?["parameters"].as_array()?.clone()))
    };
    document["paths"].as_object().unwrap().iter().filter_map(operation).collect()
}

#[test]
fn every_parameter_of_a_route_is_a_flag_of_its_command() {
    let operations = operations();
    assert_eq!(operations.len(), 23);
    for (command, parameters) in operations {
        let help = loshu(&format!("{command} --help"), "").exits(0).out;
        for parameter in parameters.iter().filter(|parameter| parameter["in"] == "query") {
            let flag = format!("\n      --{}", parameter["name"].as_str().unwrap().replace('_', "-"));
            assert!(help.contains(&flag), "{command} lacks {flag}");
        }
    }
}

#[test]
fn the_exit_status_is_the_verdict() {
    for (line, input, status, words) in [
        ("validate", LO_SHU, 0, "Valid: the square is magic, of order 3, with total 15."),
        ("validate", SEMI_MAGIC, 1, "adds up to 6, not 15"),
        ("validate", "2 _ _ / _ _ _ / _ _ _", 1, "8 empty cells, and no problem so far"),
        ("solve", "2 7 6 / _ _ _ / _ _ _", 0, LO_SHU),
        ("solve", "2 0 0 / 0 7 0 / 0 0 6", 1, "Unsolvable."),
        ("count", FIVE1, 0, "40 solutions"),
        ("count --order 2", "", 0, "0 solutions"),
        ("count --order 3 --values any", "", 0, "Infinitely many"),
        ("count --order 6 --timeout-ms 1", "", 3, "Undecided"),
        ("hint", "2 7 _ / _ _ _ / _ _ _", 0, "is 6"),
        ("hint", "2 2 _ / _ _ _ / _ _ _", 1, "repeated"),
        ("squares 1000 --seed 1 --timeout-ms 1", "", 3, "Stopped"),
    ] {
        let ran = loshu(line, input).exits(status);
        assert!(ran.out.contains(words), "{line}: {ran:?}");
    }
}

#[test]
fn bad_input_is_named_in_the_command_lines_own_syntax() {
    for (line, input, words) in [
        ("solve", "", "or --order for a blank one"),
        ("solve", "1 2 3 / 4 5", "row 2"),
        ("solve no-such.sq", "", "no-such.sq: "),
        ("solve --kind best", LO_SHU, "--kind must be one of magic, semi-magic"),
        ("solve --max-solutions 0", LO_SHU, "--max-solutions runs from 1"),
        ("solve --knid magic", LO_SHU, "--kind"),
        ("solve --max_solutions 2", LO_SHU, "--max-solutions"),
        ("solve", r#"{"order":3,"max_solution":2}"#, "Did you mean --max-solutions?"),
        ("solve --explain --format csv", LO_SHU, "Leave out --format or --explain"),
        ("validate --format pdf", LO_SHU, "Set --format to one of text, json"),
        ("squares 4 --seed 1 --method lux", "", "--method and --seed"),
        ("count --seed x", LO_SHU, "--seed must be a whole number"),
        ("squares 2", "", "no magic square of order 2"),
        ("squares -3", "", "out of range"),
        ("dated best", "", "takes one argument"),
        ("daily 9999-01-01", "", "has not begun"),
        ("puzzles a45t009b315a --order 5", "", "no option \"order\""),
        ("--timeout-ms 5 count --order 3", "", "after its name"),
    ] {
        let ran = loshu(line, input).exits(2);
        assert!(ran.out.is_empty() && !ran.err.contains('`'), "{line}: {ran:?}");
        assert!(ran.err.to_lowercase().contains(&words.to_lowercase()), "{line}: {ran:?}");
    }
}

#[test]
fn standard_output_holds_only_what_the_next_command_can_read() {
    for (first, input) in [
        ("squares 12", ""),
        ("squares 5 --format json", ""),
        ("solve --format sq", FIVE1),
        ("solve --format json", FIVE1),
        ("solve --values any --explain", "_ 19 96 / 1 _ _ / _ _ _"),
        ("dated best 1887-12-22", ""),
        ("puzzles solution a45t009b315a", ""),
    ] {
        let report = loshu("validate -", &loshu(first, input).exits(0).out).exits(0);
        assert!(report.out.starts_with("Valid"), "{first}");
    }
    let puzzle = loshu("puzzles --seed 7", "");
    assert!(puzzle.err.contains("seed 7"));
    assert_eq!(loshu("solve --max-solutions 2", &puzzle.out).err, "Solved. This is the only solution.\n");
    let none = loshu("solve --order 2 --format sq", "").exits(1);
    assert!(none.out.is_empty() && none.err.starts_with("Unsolvable."));
}

#[test]
fn several_files_are_a_batch() {
    let folder = folder("batch", &[("a.sq", LO_SHU), ("b.sq", SEMI_MAGIC), ("c.sq", "no grid")]);
    let validate = |line: &str| Ran::of(Command::new(BINARY).current_dir(&folder).args(line.split(' ')), LO_SHU);
    validate("validate a.sq b.sq --kind semi-magic").exits(0);
    let text = validate("validate b.sq - a.sq").exits(1).out;
    assert!(text.starts_with("b.sq: Not valid") && text.contains("\n-: Valid") && text.contains("\na.sq: Valid"));
    let ran = validate("validate a.sq c.sq b.sq --format json").exits(2);
    let verdicts: Vec<_> = ran.json()["results"].as_array().unwrap().iter().map(|one| one["valid"].clone()).collect();
    assert_eq!(verdicts, [json!(true), json!(null), json!(false)]);
    assert!(ran.err.starts_with("loshu: c.sq: "));
}

#[test]
fn a_list_of_solutions_is_a_batch_and_one_that_is_cut_short_is_undecided() {
    for format in ["text", "json", "csv"] {
        let list = loshu(&format!("solutions --order 3 --format {format}"), "").exits(0).out;
        for command in ["validate", "validate batch -"] {
            let ran = loshu(command, &list).exits(0);
            assert!(ran.out.contains("\nGrid 8: Valid") && ran.err.starts_with("8 grids: 8 valid"), "{ran:?}");
        }
        assert!(loshu("validate", &list.repeat(2)).exits(0).err.starts_with("16 grids: 16 valid"));
        let cut = loshu(&format!("solutions --order 6 --timeout-ms 20 --format {format}"), "").exits(3).out;
        assert!(
            ["\"Cut short", r#"{"status":"timeout""#].iter().any(|end| cut.lines().last().unwrap().starts_with(end))
        );
    }
    assert!(loshu("validate batch --kind odd", LO_SHU).exits(2).err.contains("--kind"));
}

#[cfg(unix)]
#[test]
fn a_list_that_is_terminated_says_so() {
    let arguments = "solutions --order 5 --format csv --timeout-ms 100000".split(' ');
    let mut child = Command::new(BINARY).args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap().success());
    let rest = child.wait_with_output().unwrap();
    assert!(String::from_utf8(rest.stdout).unwrap().lines().last().unwrap().starts_with("\"Cut short"));
    assert_eq!(rest.status.code(), Some(3));
}

#[test]
fn the_services_variables_do_not_limit_a_command() {
    let mut command = Command::new(BINARY);
    command.args(["count", "--kind", "semi-magic"]).env("LOSHU_TIMEOUT_MS", "1").env("LOSHU_MAX_TIMEOUT_MS", "1");
    assert_eq!(Ran::of(&mut command, FIVE1).exits(0).out, "26748 solutions\n");
}

#[test]
fn a_closed_pipe_ends_a_stream_quietly() {
    for (line, expected) in [("squares 10000", b"100000000"), ("solutions --order 5 --format csv", b"r1c1,r1c2")] {
        let mut command = Command::new(BINARY);
        let mut child = command.args(line.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut start = [0; 9];
        child.stdout.take().unwrap().read_exact(&mut start).unwrap();
        let rest = child.wait_with_output().unwrap();
        assert_eq!((&start, rest.status.code(), &rest.stderr[..]), (expected, Some(0), &b""[..]));
    }
}

#[test]
fn completions_know_the_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = loshu(&format!("completions {shell}"), "").exits(0).out;
        assert!(script.contains("max-solutions") && script.contains("semi-magic"), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn every_example_in_a_commands_help_runs() {
    let folder = folder("examples", &[("five1.sq", FIVE1), ("class.txt", &[LO_SHU; 2].join("\n"))]);
    let commands = BTreeSet::from_iter(operations().into_iter().map(|(command, _)| command));
    for command in commands {
        let help = loshu(&format!("{command} --help"), "").out;
        let examples = help.split_once("Examples:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
        for example in examples {
            let script = format!("loshu() {{ \"$0\" \"$@\"; }}; {example}");
            let ran = Ran::of(Command::new("sh").args(["-c", &script, BINARY]).current_dir(&folder), "");
            // `*.sq` is a grid with gaps, which is not valid.
            ran.exits(example.contains("*.sq").into());
        }
    }
}

/// Runs `line` on a terminal of its own, through util-linux's `script`.
#[cfg(target_os = "linux")]
fn on_terminal(line: &str) -> Command {
    let mut command = Command::new("script");
    command
        .args(["-qec", &format!("exec \"$LOSHU\" {line}"), "/dev/null"])
        .env("LOSHU", BINARY)
        .env("SHELL", "/bin/sh");
    command
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_no_pdf() {
    let shown = Ran::of(&mut on_terminal("worksheets --format pdf"), "").exits(2).out;
    assert!(shown.contains("Save it") && !shown.contains("%PDF"), "{shown}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_shows_progress_and_ctrl_c_prints_what_was_found() {
    // The limit only keeps a failing test from running for ever.
    let mut terminal = on_terminal("count --order 6 --timeout-ms 100000");
    let mut child = terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keys, mut screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut shown = Vec::new();
    while !shown.ends_with(b"Ctrl-C") {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        shown.extend(byte);
    }
    keys.write_all(b"\x03").unwrap();
    let mut rest = String::new();
    screen.read_to_string(&mut rest).unwrap();
    assert!(rest.contains("stopped early, with ") && !rest.contains("Working: 1:"), "{rest}");
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_remedy_is_spelled_for_whoever_asked() {
    let server = Server::start();
    for (job, status) in [("validate", 1), ("solve", 1), ("count", 0), ("hint", 1)] {
        let printed = loshu(job, SEMI_MAGIC).exits(status).out;
        assert!(printed.contains("use --kind semi-magic.") && !printed.contains("kind="), "{printed}");
        assert!(server.post(&format!("/{job}"), SEMI_MAGIC).text().contains("use kind=semi-magic."), "{job}");
    }
    let narrow = loshu("solve --order 3 --values 1..8", "").exits(1).out;
    assert!(narrow.contains("widen --values."), "{narrow}");

    let reply = server.post("/solve", SEMI_MAGIC).json();
    let [explanation, message, condition] =
        [&reply["explanation"], &reply["suggestions"][0]["message"], &reply["suggestions"][0]["condition"]]
            .map(|text| text.as_str().unwrap());
    assert_eq!(reply["reason"], format!("{explanation} {message}"));
    assert_eq!(message, format!("{condition}, use kind=semi-magic."));
    assert_eq!(reply["suggestions"][0]["option"], "kind=semi-magic");
}

#[test]
fn a_search_that_can_never_finish_ends_with_no_time_limit_and_says_why() {
    assert!(loshu("count --order 100", "").exits(3).out.contains("more time will not help"));
}

#[test]
fn a_warning_goes_with_a_report_and_stays_out_of_squares() {
    let (grid, warning) = ("x 7 x / _ 5 _ / _ _ _", "Warning: The letter x");
    let report = loshu("count", grid).exits(0);
    assert!(report.out.contains(warning) && report.err.is_empty(), "{report:?}");
    for format in ["text", "sq", "svg"] {
        let squares = loshu(&format!("solve --format {format}"), grid).exits(0);
        assert!(squares.err.contains(warning) && !squares.out.contains(warning), "{squares:?}");
    }
    assert_eq!(loshu("solve --format json", grid).json()["warnings"][0]["code"], "repeated-letter");
}

#[test]
fn every_rule_is_a_flag() {
    let least = loshu("solve --order 3 --values 1..200 --only primes --minimize --explain", "").exits(0);
    assert!(least.err.contains("The least total is 177."), "{least:?}");
    assert!(least.out.contains("1. The least total that a search found is 177. The centre of a 3×3"));

    let products = loshu("solve --values any --operation product --explain", "_ 9 12 / 36 _ 1 / 3 4 _").exits(0);
    assert!(products.out.contains("So row 2, column 2 is √(9 × 4) = 6."), "{products:?}");
    let irrational = loshu("solve --order 3 --values any --operation product --product 100", "").exits(1);
    assert!(irrational.out.contains("irrational"), "{irrational:?}");

    for (rules, count) in [
        ("--order 3 --values 1..3 --repeats", 7),
        (r#"--order 3 --groups [{"cells":[[0,0],[0,1]],"sum":13}]"#, 2),
        ("--order 3 --values 1..36 --operation product --product 216", 8),
    ] {
        assert_eq!(loshu(&format!("count {rules} --format json"), "").exits(0).json()["count"], count, "{rules}");
    }
    let refused = loshu("solve --order 3 --values any --only odd", "").exits(2);
    assert!(refused.err.contains("--only keeps the odd numbers of a range or a list. Give --values"), "{refused:?}");
}
