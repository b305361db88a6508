//! A job's texts, as a terminal shows them.

use crate::jobs::{Interface, Job, Spec, Syntax};

/// With the indent of an option's help, a line fits 100 columns.
const WIDTH: usize = 88;

const EXIT_STATUS: &str = "Exit status: 0 solved, valid or done; 1 unsolvable or not valid; 2 bad input; 3 undecided.";

pub fn epilogue(examples: &[&str]) -> String {
    format!("Examples:\n  {}\n\n{EXIT_STATUS}", examples.join("\n  "))
}

pub fn description(jobs: &[&Job]) -> String {
    let describe = |job: &&Job| format!("{}\n\n{}", job.summary, paragraph(job.details, &[job]));
    jobs.iter().map(describe).collect::<Vec<_>>().join("\n\n")
}

pub fn option(spec: Spec, job: &Job) -> String {
    let note = match (spec.syntax, spec.example) {
        (Syntax::Format, _) => " The default is `text`.".to_owned(),
        (Syntax::List(_) | Syntax::Text(_), Some(example)) => format!(" Example: {example}"),
        _ => String::new(),
    };
    paragraph(&format!("{}{note}", spec.help), &[job])
}

/// `text` with its options as flags, broken into lines.
pub fn paragraph(text: &str, jobs: &[&Job]) -> String {
    let mut lines = Vec::new();
    for line in with_flags(text, jobs).split('\n') {
        let mut filled = String::new();
        for word in line.split_whitespace() {
            if filled.chars().count() + word.chars().count() > WIDTH {
                lines.push(std::mem::take(&mut filled));
            }
            filled += word;
            filled.push(' ');
        }
        lines.push(filled);
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Writes each `name` in backticks as its flag, or bare if it is no option. What a message quotes stays as it is.
pub fn with_flags(text: &str, jobs: &[&Job]) -> String {
    let is_option = |name: &str| jobs.iter().flat_map(|job| job.options()).any(|spec| spec.name == name);
    let (mut written, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['`', '"']) {
        let (mark, inside) = rest[start..].split_at(1);
        let Some((inside, after)) = inside.split_once(mark) else { break };
        written += &rest[..start];
        match mark {
            "`" if is_option(inside) => written += &Interface::CommandLine.option(inside),
            "`" => written += inside,
            _ => written.extend([mark, inside, mark]),
        }
        rest = after;
    }
    written + rest
}

#[test]
fn options_become_flags_but_not_within_a_users_text() {
    let spelled = with_flags("\"`kind`\" is not `any`. Set `max_solutions`. `", &[&crate::jobs::catalog::solve::SOLVE]);
    assert_eq!(spelled, "\"`kind`\" is not any. Set --max-solutions. `");
}
