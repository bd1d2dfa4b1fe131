use crate::{Event, Log};
use std::fmt;

/// What a command printed, and how it ended.
pub struct Outcome {
    pub command: String,
    /// `None` if it is still running, or a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Standard output, every line of which has to be JSON.
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        let parse = |line| {
            serde_json::from_str(line).unwrap_or_else(|_| panic!("{line:?} is not JSON\n{self}"))
        };
        self.stdout.lines().map(parse).collect()
    }

    /// Standard output, every line of which has to be an event.
    pub fn log(&self) -> Log {
        Log::new(self.json_lines().into_iter().map(Event::new).collect())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { command, status, stdout, stderr } = self;
        write!(out, "$ {command}\nstatus: {status:?}\n-- stdout\n{stdout}-- stderr\n{stderr}")
    }
}
