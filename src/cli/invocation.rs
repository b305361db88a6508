//! Running a job on the input that a command names.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use super::exit::{Exit, Failure};
use super::help::with_flags;
use super::output::{StandardOutput, print};
use super::supervisor::supervise;
use crate::budget::Halt;
use crate::jobs::{Call, Format, Given, Grids, Interface, Job, Output, Reply, Request, Status};
use crate::refusal::{Code, Refusal};

/// More than any reply that can be piped back, so that only an endless input is cut off.
const MAX_INPUT_BYTES: u64 = 256 << 20;
const STANDARD_INPUT: &str = "-";

/// A command as it was typed.
pub struct Invocation {
    pub job: &'static Job,
    /// The job for several grids, if the command has one.
    pub batch: Option<&'static Job>,
    pub argument: Option<String>,
    pub options: Given,
    pub files: Vec<PathBuf>,
}

impl Invocation {
    pub fn run(self) -> Result<Exit, Failure> {
        let format =
            self.job.format(&self.options, Interface::CommandLine).map_err(|refusal| self.refused(&refusal))?;
        if format == Format::PDF && io::stdout().is_terminal() {
            return Err(Failure::Input("A PDF is not for a terminal. Save it, as with: > squares.pdf".into()));
        }
        print(if self.files.len() > 1 { self.on_files() } else { self.on_one_input() }?)
    }

    fn on_one_input(mut self) -> Result<Reply, Failure> {
        let is_piped = self.job.needs_body(&self.options) && !io::stdin().is_terminal();
        let file = self.files.pop().or(is_piped.then(|| STANDARD_INPUT.into()));
        let at_file = |message: String| match file.as_deref() {
            Some(file) if file != STANDARD_INPUT => Failure::Input(format!("{}: {message}", file.display())),
            _ => Failure::Input(message),
        };
        let body =
            file.as_deref().map(read).transpose().map_err(|error| at_file(error.to_string()))?.unwrap_or_default();
        self.job = self.batch.filter(|_| Grids::are_listed_in(&body)).unwrap_or(self.job);
        let request = self.job.check(self.call(&body));
        drop(body);
        request.and_then(|request| self.answer(request)).map_err(|refusal| at_file(self.word(&refusal.detail)))
    }

    /// A file that cannot be read does not stop the others.
    fn on_files(mut self) -> Result<Reply, Failure> {
        self.job = self.batch.unwrap_or(self.job);
        let mut request = self.job.check_options(self.call(&[])).map_err(|refusal| self.refused(&refusal))?;
        for file in &self.files {
            let bytes = read(file).map_err(|error| Refusal::new(Code::NoGrid, error.to_string()));
            request.add_file(file.display().to_string(), bytes);
        }
        self.answer(request).map_err(|refusal| self.refused(&refusal))
    }

    fn call<'a>(&self, body: &'a [u8]) -> Call<'a> {
        let (argument, options) = (self.argument.clone(), self.options.clone());
        Call { interface: Interface::CommandLine, argument, options, body, now: Timestamp::now() }
    }

    fn answer(&self, mut request: Request) -> Result<Reply, Refusal> {
        let format = request.format();
        request.set_outlet(Arc::new(StandardOutput));
        match supervise(request.timeout(u64::MAX)?, |budget| self.job.run(request, budget)) {
            Ok(mut reply) => {
                if reply.status == Status::Refused {
                    reply.remark = reply.remark.lines().map(|line| self.word(line) + "\n").collect();
                }
                Ok(reply)
            }
            Err(Halt::OutOfBudget) => Ok(Output { interface: Interface::CommandLine, format }.timed_out()),
            Err(Halt::Failed(refusal)) => Err(refusal),
        }
    }

    fn refused(&self, refusal: &Refusal) -> Failure {
        Failure::Input(self.word(&refusal.detail))
    }

    fn word(&self, message: &str) -> String {
        with_flags(message, &[self.job])
    }
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    if source.take(MAX_INPUT_BYTES).read_to_end(&mut bytes)? as u64 == MAX_INPUT_BYTES {
        return Err(io::Error::other(format!("The input must be under {} MiB.", MAX_INPUT_BYTES >> 20)));
    }
    Ok(bytes)
}
