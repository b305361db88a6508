//! A job's options as flags, and what was typed as a job's options.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::commands::{JOB_COMMANDS, JobCommand};
use super::exit::Failure;
use super::help;
use super::invocation::Invocation;
use crate::jobs::{Given, Input, Interface, Job, Spec, Syntax};

const ARGUMENT: &str = "ARGUMENT";
const FILES: &str = "FILES";

pub fn command(definition: &JobCommand) -> Command {
    let JobCommand { name, jobs, subcommands, batch, examples } = *definition;
    let bare = Command::new(name).subcommands(subcommands.iter().map(command)).after_help(help::epilogue(examples));
    let Some(first) = jobs.first() else {
        return bare.about(subcommands[0].jobs[0].summary).subcommand_required(true).arg_required_else_help(true);
    };
    let flags = options(definition).into_iter().map(|spec| flag(spec, first));
    bare.about(first.summary)
        .long_about(help::description(jobs))
        .args(jobs.iter().find_map(|job| positional(&job.input, batch.is_some())))
        .args(flags)
        .arg_required_else_help(matches!(first.input, Input::Argument(_)) && !subcommands.is_empty())
        .next_line_help(true)
        .disable_help_subcommand(true)
}

/// The options of all the command's jobs, each once.
fn options(command: &JobCommand) -> Vec<Spec> {
    let mut options: Vec<Spec> = Vec::new();
    for spec in command.jobs.iter().flat_map(|job| job.options()) {
        if options.iter().all(|earlier| earlier.name != spec.name) {
            options.push(spec);
        }
    }
    options
}

fn positional(input: &Input, has_batch: bool) -> Option<Arg> {
    match input {
        Input::None => None,
        Input::Argument(spec) => {
            let argument = Arg::new(ARGUMENT).value_name(spec.name.to_uppercase()).allow_negative_numbers(true);
            Some(argument.help(help::paragraph(spec.help, &[])))
        }
        Input::Grid { .. } | Input::Grids { .. } | Input::Figure { .. } => {
            let files = Arg::new(FILES).value_name("FILE").value_parser(value_parser!(PathBuf));
            let (what, unless) = match input {
                Input::Figure { .. } => ("The cells", ", unless there is --order, --lines or --cells"),
                _ => ("A grid", ""),
            };
            let help = format!(
                "{what} as text or JSON, or another command's output. The default is -, standard input{unless}."
            );
            let action =
                if has_batch || matches!(input, Input::Grids { .. }) { ArgAction::Append } else { ArgAction::Set };
            Some(files.action(action).value_hint(ValueHint::FilePath).help(help))
        }
    }
}

/// The job reads and checks the value, so that a flag takes exactly what a query does.
fn flag(spec: Spec, job: &Job) -> Arg {
    let flag = Arg::new(spec.name).long(spec.name.replace('_', "-"));
    let flag = flag.help(help::option(spec, job)).value_hint(ValueHint::Other);
    let valued = |name: &str| flag.clone().value_name(name.to_uppercase()).allow_hyphen_values(true);
    match spec.syntax {
        Syntax::Switch => flag.value_name("BOOL").num_args(0..=1).require_equals(true).default_missing_value("true"),
        Syntax::Integer => valued("N"),
        Syntax::List(_) => valued("JSON"),
        Syntax::Text(_) | Syntax::TextOr(_) => valued(spec.name),
        Syntax::Choice(names) => valued(spec.name).value_parser(Suggested(names())),
        Syntax::Format => {
            let names = job.formats(Interface::CommandLine).map(|format| format.name().to_owned());
            valued(spec.name).value_parser(Suggested(names.collect()))
        }
    }
}

/// Takes any text, and lists these values in the help and the completions.
#[derive(Clone)]
struct Suggested(Vec<String>);

impl TypedValueParser for Suggested {
    type Value = String;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// Reads `--show-total false` as `--show-total=false`. Any other word after a switch is not its value, but a file.
pub fn join_switch_values(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let commands = JOB_COMMANDS.iter().flat_map(|command| command.subcommands.iter().chain([command]));
    let switches = commands.flat_map(options).filter(|spec| matches!(spec.syntax, Syntax::Switch));
    let switches: Vec<OsString> = switches.map(|spec| Interface::CommandLine.option(spec.name).into()).collect();
    let mut joined: Vec<OsString> = Vec::new();
    for argument in arguments {
        match joined.last_mut() {
            Some(last) if switches.contains(last) && (argument == "true" || argument == "false") => {
                last.extend([OsStr::new("="), &argument]);
            }
            _ => joined.push(argument),
        }
    }
    joined
}

/// The argument and the flags may come before a subcommand or after it: `dated DATE best`, or `dated best DATE`.
pub fn read(mut command: &'static JobCommand, mut matches: &ArgMatches) -> Result<Invocation, Failure> {
    let (mut arguments, mut files, mut given) = (Vec::new(), Vec::new(), Given::default());
    loop {
        arguments.extend(matches.try_get_one::<String>(ARGUMENT).ok().flatten().cloned());
        files.extend(matches.try_get_many::<PathBuf>(FILES).ok().flatten().into_iter().flatten().cloned());
        for Spec { name, .. } in options(command) {
            if let Some(text) = matches.get_one::<String>(name) {
                given.insert(name.to_owned(), text.clone()).map_err(|refusal| Failure::Input(refusal.detail))?;
            }
        }
        let Some(inner) = JobCommand::chosen(command.subcommands, matches) else { break };
        (command, matches) = inner;
    }
    let wanted = |job: &Job| usize::from(matches!(job.input, Input::Argument(_)));
    let Some(job) = command.jobs.iter().find(|job| wanted(job) == arguments.len()) else {
        let count = if command.jobs.iter().any(|job| wanted(job) > 0) { "one" } else { "no" };
        return Err(Failure::Input(format!("{} takes {count} argument, as in: {}", command.name, command.examples[0])));
    };
    Ok(Invocation { job, batch: command.batch, argument: arguments.pop(), options: given, files })
}
