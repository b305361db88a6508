//! Checking many grids, each as `validate` does.

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::validate::VALIDATE;
use crate::budget::{Budget, Exhausted, Halt};
use crate::jobs::common::rules::RuleOptions;
use crate::jobs::input::{Given, Request, Source};
use crate::jobs::job::{Call, Input, Job};
use crate::jobs::output::{
    Body, Components, Format, Formats, Interface, Outflow, Output, Reply, Status, reference, schema_with_warnings,
};
use crate::refusal::Refusal;
use crate::words::counted;

/// How many refusals the command line tells of one by one.
const MOST_COMPLAINTS: u64 = 100;

pub static BATCH: Job = Job {
    summary: "Check many grids",
    details: "Takes a JSON list of grids, any list of solutions, or text with several squares, separated by blank lines \
        or each after its size: up to 500,000. The options hold for them all. A grid that cannot be read does not stop \
        the others.",
    input: Input::Grids { example: r#"{"grids": [[[2,7,6], [9,5,1], [4,3,8]], [[1,2], [3,4]]]}"# },
    options: VALIDATE.options,
    formats: Formats::REPORT,
    schema,
    run,
};

/// Its fields are written as they are made, and described by hand.
#[derive(ToSchema)]
struct BatchReply {}

fn schema(components: &mut Components) -> Value {
    let (validated, whole) = ((VALIDATE.schema)(components), schema_with_warnings::<BatchReply>(components));
    let refused = json!({
        "description": "Why a grid was not checked, as the error of a single request would say it.",
        "type": "object", "required": ["code", "detail"],
        "properties": {"code": {"type": "string"}, "detail": {"type": "string"}},
    });
    components.add("RefusedGrid", refused);
    let reply = components.schemas.entry(BatchReply::name().into()).or_default();
    (reply["description"], reply["required"]) = (json!("A result for each grid, in order."), json!(["results"]));
    reply["properties"]["results"] =
        json!({"type": "array", "items": {"oneOf": [validated, reference("RefusedGrid")]}});
    reply["properties"]["status"] = json!({
        "description": "Present if time ran out, so that the last grids have no result.",
        "type": "string", "enum": [Status::Timeout],
    });
    whole
}

/// The reply so far.
struct Results {
    output: Output,
    outflow: Outflow,
    valid: u64,
    invalid: u64,
    refused: u64,
    complaints: String,
}

impl Results {
    fn count(&self) -> u64 {
        self.valid + self.invalid + self.refused
    }

    fn add(&mut self, label: &str, result: Result<Reply, Refusal>) -> Result<(), Exhausted> {
        let (is_json, is_first) = (self.output.format == Format::Json, self.count() == 0);
        let words = match result {
            Ok(Reply { status, body, .. }) => {
                *(if status == Status::Valid { &mut self.valid } else { &mut self.invalid }) += 1;
                body.into_bytes()
            }
            Err(Refusal { code, detail }) => {
                self.refused += 1;
                if self.refused <= MOST_COMPLAINTS {
                    self.complaints += &format!("loshu: {label}: {detail}\n");
                }
                match self.output.interface {
                    _ if is_json => json!({"code": code.name(), "detail": detail}).to_string().into(),
                    Interface::Http => format!("{detail}\n").into(),
                    Interface::CommandLine => return Ok(()),
                }
            }
        };
        match is_json {
            true => self.outflow.text.extend((!is_first).then_some(b',')),
            false => self.outflow.text.extend(format!("{label}: ").bytes()),
        }
        self.outflow.text.extend(words);
        self.outflow.send_if_full()
    }

    fn end(self, is_whole: bool) -> Reply {
        let (checked, is_json) = (counted(self.count(), "grid"), self.output.format == Format::Json);
        let Self { output, outflow: Outflow { mut text, .. }, valid, invalid, refused, mut complaints } = self;
        match (is_json, is_whole) {
            (true, true) => text.extend(b"]}"),
            (true, false) => text.extend(br#"],"status":"timeout"}"#),
            (false, true) => {
                complaints += &format!("{checked}: {valid} valid, {invalid} not valid, {refused} not read.\n")
            }
            (false, false) => text.extend(format!("Undecided: the batch was cut short after {checked}.\n").bytes()),
        }
        // One grid that is not valid decides it, even if others were never reached.
        let worst_first =
            [(refused > 0, Status::Refused), (invalid > 0, Status::Invalid), (!is_whole, Status::Timeout)];
        let status = worst_first.into_iter().find(|&(applies, _)| applies).map_or(Status::Valid, |(_, status)| status);
        Reply {
            remark: complaints,
            is_cut_short: !is_whole && !is_json,
            ..Reply::new(status, output.format, Body::Bytes(text))
        }
    }
}

fn run(mut request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    // An option that no grid could make right is refused once, for the whole batch.
    RuleOptions::read(&request.options)?;
    budget.reserve(Outflow::BYTES)?;
    let (output, mut outflow) = (request.output, std::mem::take(&mut request.outflow));
    outflow.text.extend(if output.format == Format::Json { r#"{"results":["# } else { "" }.bytes());
    let mut results = Results { output, outflow, valid: 0, invalid: 0, refused: 0, complaints: String::new() };
    match request.sources.iter().try_for_each(|source| check_all(source, &request, &mut results, budget)) {
        Err(Halt::Failed(refusal)) => Err(refusal.into()),
        checked => Ok(results.end(checked.is_ok())),
    }
}

fn check_all(source: &Source, request: &Request, results: &mut Results, budget: &mut Budget) -> Result<(), Halt> {
    let grids = match &source.grids {
        Ok(grids) => grids,
        Err(refusal) => return Ok(results.add(source.name.as_deref().unwrap_or_default(), Err(refusal.clone()))?),
    };
    let is_alone = grids.iter().len() == 1;
    for (number, grid) in (1..).zip(grids.iter()) {
        let label = match &source.name {
            Some(name) if is_alone => name.clone(),
            Some(name) => format!("{name}, grid {number}"),
            None => format!("Grid {number}"),
        };
        budget.scoped(|budget| match check(grid, grids.options.clone(), request, budget) {
            Ok(reply) => Ok(results.add(&label, Ok(reply))?),
            // If it is all that the request holds, its refusal is the request's.
            Err(Halt::Failed(refusal)) if !is_alone || source.name.is_some() => Ok(results.add(&label, Err(refusal))?),
            Err(halt) => Err(halt),
        })?;
    }
    Ok(())
}

fn check(grid: &str, mut options: Given, batch: &Request, budget: &mut Budget) -> Result<Reply, Halt> {
    budget.spend((500 + grid.len() + options.bytes()) as u64)?;
    budget.reserve(Job::reading_bytes(grid.len()))?;
    // Explicit, so that no grid can ask for another.
    options.replace(Format::OPTION, batch.format().name());
    let call =
        Call { interface: batch.output.interface, argument: None, options, body: grid.as_bytes(), now: batch.now };
    let reply = VALIDATE.run(VALIDATE.check(call)?, budget)?;
    if reply.status == Status::Timeout { Err(Halt::OutOfBudget) } else { Ok(reply) }
}
