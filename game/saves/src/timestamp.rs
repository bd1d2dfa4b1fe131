//! Times for file names.

use std::time::{SystemTime, UNIX_EPOCH};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// The time in UTC, as in `20260901T174500Z`: it sorts, and has no colon for Windows to refuse.
pub(crate) fn timestamp(time: SystemTime) -> String {
    let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let (year, month, day) = date(seconds / SECONDS_PER_DAY);
    let (hour, minute, second) = (seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    format!("{year}{month:02}{day:02}T{hour:02}{minute:02}{second:02}Z")
}

fn date(mut days_since_1970: u64) -> (u64, u64, u64) {
    let (mut year, mut month) = (1970, 1);
    while let Some(days) = days_since_1970.checked_sub(days_in(year, month)) {
        days_since_1970 = days;
        (year, month) = (year + month / 12, month % 12 + 1);
    }
    (year, month, days_since_1970 + 1)
}

fn days_in(year: u64, month: u64) -> u64 {
    let leap = year.is_multiple_of(400) || (year.is_multiple_of(4) && !year.is_multiple_of(100));
    match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn follows_the_calendar() {
        let at = |seconds| timestamp(UNIX_EPOCH + Duration::from_secs(seconds));
        assert_eq!(at(0), "19700101T000000Z");
        assert_eq!(at(951_868_799), "20000229T235959Z");
        assert_eq!(at(4_107_542_400), "21000301T000000Z");
    }
}
