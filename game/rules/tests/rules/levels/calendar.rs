//! The day as designed.

use rules::city::{Happening, Level, Schedule};

pub const DAY: u32 = 180 * 60;

pub fn calendar() -> Vec<Schedule> {
    let rows = [
        (Happening::Meetup, [0.18, 0.22, 0.50, 0.56], 1),
        (Happening::Wind, [0.30, 0.34, 0.42, 0.46], 1),
        (Happening::Market, [0.30, 0.30, 0.58, 0.58], 1),
        (Happening::Kites, [0.46, 0.48, 0.54, 0.56], 1),
        (Happening::Rain, [0.58, 0.62, 0.74, 0.78], 1),
        (Happening::Repair, [0.62, 0.62, 0.74, 0.74], 1),
        (Happening::Bazaar, [0.78, 0.82, 0.12, 0.16], 1),
        (Happening::Oddities, [0.78, 0.78, 0.18, 0.18], 1),
        (Happening::Storm, [0.62, 0.64, 0.72, 0.74], 3),
        (Happening::Spill, [0.36, 0.36, 0.52, 0.52], 2),
        (Happening::Stars, [0.88, 0.90, 0.08, 0.10], 4),
    ];
    let schedule = |(what, [start, full, fade, end], every): (_, [f32; 4], _)| Schedule {
        what,
        start,
        full,
        fade,
        end,
        every,
        regular: what != Happening::Spill,
    };
    rows.map(schedule).into()
}

/// The level with the calendar, starting so many ticks before a share of the day.
pub fn starting_before(share: f32, ticks: u32, mut level: Level) -> Level {
    level.tuning.clock.starts_at = share - ticks as f32 / DAY as f32;
    Level { calendar: calendar(), ..level }
}

pub fn starting_at(share: f32, level: Level) -> Level {
    starting_before(share, 0, level)
}
