//! One job on several files. A file that cannot be read does not stop the others.

use std::io::{self, Write};

use serde_json::json;

use super::exit::{Exit, Failure, complain, unless_closed};
use super::invocation::{Invocation, write_body};
use crate::jobs::Format;

/// Text gives each report after its file's name. JSON is `{"results":[...]}`, in the order of the files.
pub fn run(invocation: &Invocation) -> Result<Exit, Failure> {
    let mut exit = Exit::Success;
    unless_closed(print_all(invocation, invocation.format()? == Format::Json, &mut exit))?;
    Ok(exit)
}

fn print_all(invocation: &Invocation, is_json: bool, exit: &mut Exit) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for (index, file) in invocation.files.iter().enumerate() {
        if is_json {
            output.write_all(if index == 0 { b"{\"results\":[" } else { b"," })?;
        }
        match invocation.run(Some(file)) {
            Ok(reply) => {
                *exit = exit.worst(reply.status.into());
                if !is_json {
                    write!(output, "{}: ", file.display())?;
                }
                write_body(reply.body, &mut output)?;
            }
            Err(message) => {
                *exit = Exit::Failure;
                complain(&message);
                if is_json {
                    write!(output, "{}", json!({"detail": message}))?;
                }
            }
        }
    }
    if is_json { writeln!(output, "]}}") } else { output.flush() }
}
