//! Starting the binary, and asking it things.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

pub const BINARY: &str = env!("CARGO_BIN_EXE_loshu");

/// The clues of a 5×5 with 40 solutions.
pub const FIVE1: &str = "11\t0\t7\t0\t0\n4\t0\t0\t0\t0\n0\t0\t0\t21\t0\n10\t0\t0\t0\t0\n0\t0\t19\t0\t0\n";

/// A running service, which ends with the test.
pub struct Server {
    pub process: Child,
    pub address: String,
    /// The lines that it logs after the first.
    pub log: Receiver<String>,
    agent: ureq::Agent,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::launch(Command::new(BINARY), flags)
    }

    /// The default timeout is raised, so that no test depends on the machine's speed.
    pub fn launch(mut command: Command, flags: &[&str]) -> Self {
        command.args(["--listen", "127.0.0.1:0"]).args(flags).env("LOSHU_TIMEOUT_MS", "60000");
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stderr.take().unwrap()).lines();
        let (sender, log) = channel();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let greeting: String = log.recv().unwrap();
        let address = greeting.split_once("http://").expect(&greeting).1.split('"').next().unwrap().to_owned();
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { process, address, log, agent }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    /// Posts as plain `curl -d` does.
    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send("POST", path, &[("content-type", "application/x-www-form-urlencoded")], body.to_string().as_bytes())
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match method {
            "POST" => self.agent.run(request.body(body).unwrap()),
            _ => self.agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        Reply { status: head.status.as_u16(), headers: head.headers, bytes: body.with_config().read_to_vec().unwrap() }
    }

    /// A connection of its own, on which `request` has been sent as it is.
    pub fn open(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(50))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The body of a 200.
    #[track_caller]
    pub fn text(&self) -> &str {
        let text = std::str::from_utf8(&self.bytes).unwrap();
        assert_eq!(self.status, 200, "{text}");
        text
    }

    /// The body of a 200.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    /// Checks that this is the contract's error body with `status` and `code`, and gives its detail.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> String {
        let body: Value = serde_json::from_slice(&self.bytes).unwrap();
        assert_eq!((self.status, &body["status"], &body["code"]), (status, &status.into(), &code.into()), "{body}");
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert!(body["title"].is_string());
        body["detail"].as_str().unwrap().to_owned()
    }
}
