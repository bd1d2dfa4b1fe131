//! What the benchmarks share.

use game::city::CityPlay;
use game::shell::App;
use rules::city::City;
use std::any::Any;
use std::time::Duration;

pub fn city(app: &App) -> Option<&City> {
    app.play().and_then(|play| (play as &dyn Any).downcast_ref::<CityPlay>()).map(CityPlay::city)
}

/// NaN, which JSON shows as null, if there are no times.
pub fn milliseconds(sorted: &[Duration], percentile: usize) -> f64 {
    let time = sorted.get(sorted.len() * percentile / 100).or(sorted.last());
    time.map_or(f64::NAN, |&time| in_milliseconds(time))
}

pub fn in_milliseconds(time: Duration) -> f64 {
    rounded(time.as_secs_f64() * 1e3)
}

pub fn microseconds(time: Duration) -> f64 {
    rounded(time.as_secs_f64() * 1e6)
}

pub fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
