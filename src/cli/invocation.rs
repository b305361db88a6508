//! Running one job on one input, and printing its reply.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::exit::{Exit, Failure, remark, unless_closed};
use super::help::with_flags;
use super::supervisor::supervise;
use crate::budget::Halt;
use crate::jobs::{Body, Call, Format, Given, Interface, Job, Reply};
use crate::refusal::Refusal;

/// More than any reply that can be piped back, so that only an endless input is cut off.
const MAX_INPUT_BYTES: u64 = 256 << 20;
const STANDARD_INPUT: &str = "-";

/// A command as it was typed.
pub struct Invocation {
    pub job: &'static Job,
    pub argument: Option<String>,
    pub options: Given,
    pub files: Vec<PathBuf>,
}

impl Invocation {
    pub fn run_and_print(&self, file: Option<&PathBuf>) -> Result<Exit, Failure> {
        let format = self.format()?;
        if format == Format::PDF && io::stdout().is_terminal() {
            return Err(Failure::Input("A PDF is not for a terminal. Save it, as with: > squares.pdf".into()));
        }
        let is_piped = self.job.needs_body(&self.options) && !io::stdin().is_terminal();
        let file = file.map(PathBuf::as_path).or(is_piped.then_some(Path::new(STANDARD_INPUT)));
        let reply = self.run(file).map_err(Failure::Input)?;
        let exit = reply.status.into();
        unless_closed(print(reply))?;
        Ok(exit)
    }

    /// The format that the flags ask for.
    pub fn format(&self) -> Result<Format, Failure> {
        self.job.format(&self.options, Interface::CommandLine).map_err(|refusal| Failure::Input(self.word(&refusal)))
    }

    /// The reply for the grid in `file`, or a message that says why there is none.
    pub fn run(&self, file: Option<&Path>) -> Result<Reply, String> {
        let at_file = |message: String| match file {
            Some(file) if file != STANDARD_INPUT => format!("{}: {message}", file.display()),
            _ => message,
        };
        let body = file.map(read).transpose().map_err(|error| at_file(error.to_string()))?.unwrap_or_default();
        self.answer(&body).map_err(|refusal| at_file(self.word(&refusal)))
    }

    fn answer(&self, body: &[u8]) -> Result<Reply, Refusal> {
        let (interface, argument, options) = (Interface::CommandLine, self.argument.clone(), self.options.clone());
        let request = self.job.check(Call { interface, argument, options, body, now: Timestamp::now() })?;
        let format = request.format();
        match supervise(request.timeout(u64::MAX)?, |budget| self.job.run(request, budget)) {
            Ok(reply) => Ok(reply),
            Err(Halt::OutOfBudget) => Ok(Reply::timed_out(interface, format)),
            Err(Halt::Failed(refusal)) => Err(refusal),
        }
    }

    fn word(&self, refusal: &Refusal) -> String {
        with_flags(&refusal.detail, &[self.job])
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

/// The body goes to standard output. The remark goes to standard error, so that a pipe gets only the squares.
fn print(reply: Reply) -> io::Result<()> {
    let mut output = io::stdout().lock();
    write_body(reply.body, &mut output)?;
    if reply.format == Format::Json {
        writeln!(output)?;
    }
    output.flush()?;
    remark(reply.remark);
    Ok(())
}

pub fn write_body(body: Body, output: &mut dyn Write) -> io::Result<()> {
    match body {
        Body::Bytes(bytes) => output.write_all(&bytes),
        Body::Stream(mut stream) => stream.chunks.try_for_each(|chunk| output.write_all(&chunk)),
    }
}
