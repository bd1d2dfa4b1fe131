use serde_json::Value;
use std::{fmt, ops};

/// One line of the event log. Indexing by a field that it lacks panics.
#[derive(PartialEq)]
pub struct Event(Value);

impl Event {
    pub(crate) fn new(line: Value) -> Self {
        assert!(line["event"].is_string() && line["tick"].is_u64(), "{line} is not an event");
        Self(line)
    }

    pub fn number(&self, field: &str) -> f64 {
        self[field].as_f64().unwrap_or_else(|| panic!("{field} is not a number in {self:?}"))
    }

    pub fn text(&self, field: &str) -> &str {
        self[field].as_str().unwrap_or_else(|| panic!("{field} is not text in {self:?}"))
    }

    /// How far the event's `x` and `y` are from a point.
    pub fn distance_to(&self, x: f64, y: f64) -> f64 {
        (self.number("x") - x).hypot(self.number("y") - y)
    }
}

impl ops::Index<&str> for Event {
    type Output = Value;

    fn index(&self, field: &str) -> &Value {
        self.0.get(field).unwrap_or_else(|| panic!("there is no {field} in {self:?}"))
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.0)
    }
}

/// A run's events. Tests ask for them by name, so that a new kind of event breaks none.
#[derive(PartialEq)]
pub struct Log(Vec<Event>);

impl Log {
    pub(crate) fn new(events: Vec<Event>) -> Self {
        assert!(events.is_sorted_by_key(|event| event["tick"].as_u64()), "time runs backwards");
        Self(events)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Event> {
        self.0.iter()
    }

    pub fn all(&self, name: &str) -> Vec<&Event> {
        self.iter().filter(|event| event["event"] == name).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.all(name).is_empty()
    }

    /// One text field of every event of a name.
    pub fn texts(&self, name: &str, field: &str) -> Vec<&str> {
        self.all(name).into_iter().map(|event| event.text(field)).collect()
    }

    /// The event of this name, of which there has to be exactly one.
    #[track_caller]
    pub fn only(&self, name: &str) -> &Event {
        match self.all(name)[..] {
            [event] => event,
            _ => panic!("expected one {name} in\n{self:?}"),
        }
    }

    #[track_caller]
    pub fn assert_no(&self, name: &str) {
        assert!(!self.has(name), "expected no {name} in\n{self:?}");
    }

    /// The `end` event, which has to be the last.
    #[track_caller]
    pub fn end(&self) -> &Event {
        let end = self.only("end");
        assert_eq!(self.0.last(), Some(end));
        end
    }

    /// The frog's tier at the end, from 0 for Small.
    pub fn tier(&self) -> u64 {
        self.all("grow").last().map_or(0, |grow| grow.number("tier") as u64)
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|event| writeln!(out, "{event:?}"))
    }
}
