//! The command line: flags, logging, and the three things that the program can do.

use std::io::{self, IsTerminal, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use tracing::level_filters::LevelFilter;

use crate::http::{self, Settings};

/// Builds, checks, completes and counts magic squares over HTTP, and serves daily puzzles.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// The address to serve on
    #[arg(long, env = "LOSHU_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:3000", global = true)]
    listen: SocketAddr,

    /// The least level to log: error, warn, info, or debug for every request
    #[arg(long, env = "LOSHU_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,

    /// Log one JSON object a line
    #[arg(long, env = "LOSHU_LOG_JSON", value_parser = clap::builder::BoolishValueParser::new())]
    log_json: bool,

    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Print the OpenAPI document
    Openapi,
    /// Succeed if the service at --listen is healthy
    Health,
}

/// Runs the `loshu` program with the arguments and environment of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => serve(cli),
        Some(Command::Openapi) => io::stdout().write_all(http::openapi_json().as_bytes()),
        Some(Command::Health) => check_health(cli.listen),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("loshu: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(cli: Cli) -> io::Result<()> {
    let logs = tracing_subscriber::fmt().with_max_level(cli.log).with_target(false).with_writer(io::stderr);
    if cli.log_json {
        logs.json().flatten_event(true).with_span_list(false).init();
    } else {
        logs.with_ansi(io::stderr().is_terminal()).init();
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(http::serve(cli.listen, cli.settings));
    // Dropping the runtime would wait for blocking work that no client wants any more.
    runtime.shutdown_background();
    result
}

/// Serves a container's health check, since the image holds no `curl`.
fn check_health(address: SocketAddr) -> io::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(2);
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply)?;
    if reply.starts_with("HTTP/1.1 200") { Ok(()) } else { Err(io::Error::other("the service is not healthy")) }
}
