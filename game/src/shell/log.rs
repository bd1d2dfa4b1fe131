//! The event log that QA's scripts read: one JSON object a line.

use super::Progress;
use crate::assets::BadInput;
use rules::Tick;
use serde::Serialize;
use serde_json::Number;
use std::path::PathBuf;

/// `event` must serialise as an object with an `event` field.
pub fn line(tick: Tick, event: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<E> {
        #[serde(flatten)]
        event: E,
        tick: Tick,
    }
    serde_json::to_string(&Line { event, tick }).expect("events are plain objects")
}

/// A profile's first swallow of a thing.
pub fn discover(tick: Tick, entry: &str, bonus: bool) -> String {
    #[derive(Serialize)]
    #[serde(tag = "event", rename = "discover")]
    struct Discover<'a> {
        entry: &'a str,
        bonus: bool,
    }
    line(tick, Discover { entry, bonus })
}

/// A designer has saved something. `cause` is why it could not be taken in.
pub fn reload(tick: Tick, fault: Option<&BadInput>) -> String {
    #[derive(Serialize)]
    #[serde(tag = "event", rename = "reload")]
    struct Reload {
        ok: bool,
        cause: Option<String>,
    }
    line(tick, Reload { ok: fault.is_none(), cause: fault.map(BadInput::to_string) })
}

/// A recording was asked for, by a key or a button.
pub fn recording(tick: Tick, outcome: &Result<PathBuf, BadInput>) -> String {
    #[derive(Serialize)]
    #[serde(tag = "event", rename = "recording")]
    struct Recording {
        file: Option<String>,
        cause: Option<String>,
    }
    let file = outcome.as_ref().ok().map(|file| file.display().to_string());
    line(tick, Recording { file, cause: outcome.as_ref().err().map(BadInput::to_string) })
}

/// The last line of a run.
pub fn end(tick: Tick, progress: &Progress) -> String {
    #[derive(Serialize)]
    #[serde(tag = "event", rename = "end")]
    struct End {
        seed: u64,
        score: Option<Number>,
        finished: bool,
        hash: String,
    }
    let &Progress { seed, score, finished, hash, .. } = progress;
    let score =
        if score.fract() == 0.0 { Some((score as i64).into()) } else { Number::from_f64(score) };
    line(tick, End { seed: seed.0, score, finished, hash: hash.to_string() })
}
